# Host networking, for LAN search and IPv6. Docker Engine on Linux has it; docs/hosting.md says how to turn it on.
services:
  server:
    network_mode: host
    ports: !reset []
    dns_opt: !reset []
    environment:
      - BANKSHOT_TUNNEL=127.0.0.1:27182

  proxy:
    network_mode: host
    ports: !reset []
    environment:
      - SERVER_HOST=127.0.0.1

  tunnel:
    network_mode: host
    command: tunnel --metrics 127.0.0.1:27182 --url http://127.0.0.1:${BANKSHOT_PORT:-27183} ${TUNNEL_TOKEN:+run}
