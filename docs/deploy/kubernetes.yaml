apiVersion: apps/v1
kind: Deployment
metadata:
  name: baghchal
spec:
  replicas: 2
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels: {app: baghchal}
  template:
    metadata:
      labels: {app: baghchal}
    spec:
      automountServiceAccountToken: false
      containers:
        - name: baghchal
          image: registry.example.org/baghchal:1.2.0
          ports:
            - containerPort: 8080
          env:
            # Longer than the load balancer keeps an idle connection: 60 s on AWS.
            - {name: BAGHCHAL_TIMEOUT, value: "75"}
          lifecycle:
            # Requests are still routed here for a moment after the pod is told to stop.
            preStop:
              sleep: {seconds: 15}
          readinessProbe:
            httpGet: {path: /healthz, port: 8080}
          livenessProbe:
            httpGet: {path: /healthz, port: 8080}
          resources:
            requests: {cpu: 100m, memory: 64Mi}
            limits: {cpu: "2", memory: 256Mi}
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
            seccompProfile: {type: RuntimeDefault}
---
apiVersion: v1
kind: Service
metadata:
  name: baghchal
spec:
  selector: {app: baghchal}
  ports:
    - port: 80
      targetPort: 8080
