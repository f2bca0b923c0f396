FROM debian:bookworm-slim AS build
WORKDIR /source
COPY scripts/packages scripts/
RUN scripts/packages server
COPY CMakeLists.txt CMakePresets.json ./
COPY cmake cmake
COPY proto proto
COPY common common
COPY server server
COPY client client
RUN cmake --preset server && cmake --build --preset server --target bankshot-server && strip build/server/bin/*

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends libenet7 libsodium23 libutf8proc2 libprotobuf-lite32 libspdlog1.10 libminiupnpc17 \
    && rm -rf /var/lib/apt/lists/* \
    && install -d -o 27183 -g 27183 /data
COPY --from=build /source/build/server/bin/bankshot-server /usr/local/bin/
USER 27183:27183
VOLUME /data
EXPOSE 27183/udp
ENTRYPOINT ["bankshot-server", "--data-dir", "/data"]
