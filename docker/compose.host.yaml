# Host networking, for LAN search. Give it after compose.yaml, with a second -f.
services:
  server:
    network_mode: host
    ports: !reset []
