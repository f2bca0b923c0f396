# In this folder: docker compose up -d
# Options go into docker/.env, as lines like BANKSHOT_NAME='Our rink'. See docs/hosting.md.
name: bankshot

services:
  server:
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

volumes:
  data:
  certificates:
