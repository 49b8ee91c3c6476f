ARG BUILDER=rust:1.95-bookworm

FROM ${BUILDER} AS build
WORKDIR /src
COPY . .
# Naming the target keeps the static linking away from procedural macros, which cannot have it.
RUN target="$(rustc --print host-tuple)" \
    && RUSTFLAGS="-C target-feature=+crt-static" cargo build --release --locked --target "$target" \
    && install -D "target/$target/release/baghchal" /image/baghchal \
    && rm -r target

# With --build-arg SOLVE=0 the image is a tenth of the size, and has no perfect play.
ARG SOLVE=1
RUN case "$SOLVE" in \
        0) ;; \
        1) XDG_CACHE_HOME=/image/.cache /image/baghchal solve && chmod -R a+rX /image ;; \
        *) echo "SOLVE must be 0 or 1" >&2; exit 1 ;; \
    esac

FROM scratch
COPY --from=build /image/ /
USER 65532:65532
# PORT rather than BAGHCHAL_LISTEN, which would override the port that a platform gives.
# XDG_CACHE_HOME rather than HOME, which some platforms set themselves.
ENV PORT=8080 BAGHCHAL_SOLVE=never XDG_CACHE_HOME=/.cache
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=10s CMD ["/baghchal", "health"]
ENTRYPOINT ["/baghchal"]
CMD ["serve"]
