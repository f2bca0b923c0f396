# Host networking, for LAN search and IPv6. Docker Engine on Linux has it; docs/hosting.md says how to turn it on.
services:
  server:
    network_mode: host
    ports: !reset []

  proxy:
    network_mode: host
    ports: !reset []
    environment:
      - SERVER_HOST=127.0.0.1
