FROM debian:bookworm-slim AS build
WORKDIR /source
COPY scripts/packages scripts/
RUN scripts/packages server browser cache \
    && apt-get install -y --no-install-recommends ca-certificates
COPY CMakeLists.txt CMakePresets.json ./
COPY cmake cmake
COPY proto proto
COPY common common
COPY server server
COPY client client
COPY scripts/build-browser scripts/jobs scripts/
# With these two, scripts/check-image reuses what its machine has compiled.
ARG CCACHE_DIR=/root/.cache/ccache
ARG CMAKE_OPTIONS=
# How many compilers run at once. Unless it is given, scripts/jobs fits that to the memory.
ARG JOBS=
# The cache makes an upgrade quick.
RUN --mount=type=cache,target=/root/.cache/ccache \
    scripts/build-browser $CMAKE_OPTIONS \
    && cmake --preset server $CMAKE_OPTIONS \
    && cmake --build --preset server --target bankshot-server --parallel "$(scripts/jobs)" \
    && strip build/server/bin/bankshot-server

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends libcurl4 libenet7 libminiupnpc17 \
        libprometheus-cpp-pull1.0 libprotobuf-lite32 libsodium23 libspdlog1.10 libsqlite3-0 libssl3 \
        libtomlplusplus3 libusrsctp2 libutf8proc2 libzstd1 \
    && apt-get clean \
    && rm -rf /var/lib/apt/lists/* /var/lib/dpkg/*-old /var/cache/debconf/*-old \
    && install -d -o 27183 -g 27183 /data
# For the webhook. The package would bring the openssl program with it.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /source/build/server/bin/bankshot-server /usr/local/bin/
COPY --from=build /source/build/browser/web /usr/local/share/bankshot-server/web
# A variable and not a flag, so that `status` and `admin` find the server too.
ENV BANKSHOT_DATA_DIR=/data
USER 27183:27183
VOLUME /data
EXPOSE 27183/udp 27183/tcp
HEALTHCHECK --interval=30s --timeout=5s --start-period=5s CMD ["bankshot-server", "status"]
ENTRYPOINT ["bankshot-server"]
