# docker compose -f docker/compose.yaml up -d
# Options go into docker/.env, as lines like BANKSHOT_NAME=Our rink. See docs/hosting.md.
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
    logging:
      driver: local
      options:
        max-size: 10m
        max-file: "3"

volumes:
  data:
