# Needs Compose 2.23.1 or later, for the inline `content`.
name: baghchal

services:
  game:
    build: ../..
    deploy:
      replicas: 2
      resources:
        limits: {cpus: "2", memory: 256M}
        reservations: {memory: 64M}
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  proxy:
    image: nginx:stable-alpine
    restart: unless-stopped
    depends_on: [game]
    ports: ["8080:80"]
    configs:
      - source: proxy
        target: /etc/nginx/conf.d/default.conf

configs:
  proxy:
    content: |
      server {
          listen 80;
          large_client_header_buffers 4 20k;
          # Docker's own name server, asked again as replicas come and go.
          resolver 127.0.0.11 valid=5s;
          location / {
              set $$game game:8080;
              proxy_pass http://$$game;
              proxy_set_header Host $$http_host;
              proxy_connect_timeout 2s;
              proxy_next_upstream error timeout non_idempotent;
          }
      }
