#!/usr/bin/env bash
# Four players share an uplink of 256 kbit/s with a queue of one second, and someone else uploads for a second.
# It runs in network namespaces of its own, and needs root. Argument: the folder of the programs.
tools=(tc jq)
source "$(dirname "$0")/../e2e/network.sh"
bytes_per_second=32000

add_hosts home rink
plug line home 192.0.2.2/24
plug line rink 192.0.2.1/24
on home tc qdisc add dev line root tbf rate 256kbit burst 1600 latency 1s
serve_on rink rink --bind 192.0.2.1 --no-web
on home bankshot-cli bots 192.0.2.1 --players 4 --mouse --seconds 25 --json >"$work/bots" &
bots=$!

queue() { on home tc -s -j qdisc show dev line | jq ".[0] | $1"; }
# Bytes a second that are offered to the link over this many seconds.
upload() {
  local before began
  before=$(queue '.bytes + .backlog') began=$(date +%s%N)
  sleep "$1"
  jq -n "($(queue '.bytes + .backlog') - $before) * 1e9 / ($(date +%s%N) - $began)"
}

sleep 8
usual=$(upload 3)
on home bash -c 'for _ in {1..20}; do head -c 6000 /dev/zero | dd bs=1200 status=none >/dev/udp/192.0.2.1/9 || true; sleep 0.05; done' 2>/dev/null
sleep 5 &
five_seconds=$!
full=$(queue .backlog)
queued=$(upload 1)
wait $five_seconds
after=$(queue .backlog)
wait $bots
jq -r "\"Thin uplink: the queue is \($full * 1000 / $bytes_per_second | round) ms after the burst and \" +
  \"\($after * 1000 / $bytes_per_second | round) ms 5 s later. In its first second a player uploads \($queued / 400 | round / 10) kB/s, and usually \($usual / 400 | round / 10).\"" "$work/bots"
