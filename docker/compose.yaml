# In this folder: docker compose up -d
# From a home whose router is not set up: docker compose --profile tunnel up -d
# Options go into docker/.env, as lines like BANKSHOT_NAME='Our rink'. See docs/hosting.md.
name: bankshot

services:
  server:
    # A published image, if .env names one. Otherwise it is built here.
    image: ${SERVER_IMAGE:-}
    build:
      context: ..
      dockerfile: docker/Dockerfile
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    environment:
      - BANKSHOT_PORT
      - BANKSHOT_PUBLIC_ADDRESS
      # A profile cannot change another service. So the server always looks for the tunnel, and uses STUN only
      # while that runs.
      - BANKSHOT_TUNNEL=tunnel.:27182
      - BANKSHOT_TUNNEL_STUN=${BANKSHOT_TUNNEL_STUN-stun.cloudflare.com:3478}
      # This secret in .env is the tunnel's alone.
      - TUNNEL_TOKEN=
    # With this, Docker does not ask the internet for the name `tunnel.` when no container has it.
    dns_opt: ["ndots:1"]
    ports:
      - ${PUBLISH_IP:-0.0.0.0}:${BANKSHOT_PORT:-27183}:${BANKSHOT_PORT:-27183}/udp
      - ${PUBLISH_IP:-0.0.0.0}:${BANKSHOT_PORT:-27183}:${BANKSHOT_PORT:-27183}/tcp
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # Reached only with finish_matches_seconds: otherwise the server stops at once.
    stop_grace_period: 20m
    logging: &rotated
      driver: local
      options:
        max-size: 10m
        max-file: "3"

  # Only with COMPOSE_PROFILES=https, and BANKSHOT_PUBLIC_ADDRESS=https://NAME.
  proxy:
    profiles: [https]
    image: caddy:2
    restart: unless-stopped
    environment:
      - BANKSHOT_PORT=${BANKSHOT_PORT:-27183}
      - BANKSHOT_PUBLIC_ADDRESS
    ports:
      - ${PUBLISH_IP:-0.0.0.0}:80:80/tcp
      - ${PUBLISH_IP:-0.0.0.0}:443:443/tcp
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    logging: *rotated

  # Only with --profile tunnel, or COMPOSE_PROFILES=tunnel. `docker compose logs server` shows its link.
  # It is a quick tunnel, unless TUNNEL_TOKEN is that of a named one, whose route leads to http://server:27183.
  tunnel:
    profiles: [tunnel]
    image: cloudflare/cloudflared:latest
    restart: unless-stopped
    command: tunnel --metrics 0.0.0.0:27182 --url http://server:${BANKSHOT_PORT:-27183} ${TUNNEL_TOKEN:+run}
    environment:
      - TUNNEL_TOKEN
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging: *rotated

volumes:
  data:
  certificates:
