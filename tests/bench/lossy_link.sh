#!/usr/bin/env bash
# Ten players on each transport, through 100 ms of round trip, 10 ms of jitter and 2% of loss beneath TCP and UDP.
# It runs in network namespaces of its own, and needs root. Argument: the folder of the programs.
# Variable: RUN_SECONDS for each transport (120).
# shellcheck disable=SC2034,SC2154
tools=(jq)
# shellcheck source=/dev/null
source "$(dirname "$0")/../e2e/network.sh"
seconds=${RUN_SECONDS:-120}
helpers=$1/../tests/bin

add_hosts home rink
"$helpers/lossy-link" $((3 * seconds + 120)) 100 10 2 &
eventually ip link show far &>/dev/null
for end in near,home,192.0.2.2 far,rink,192.0.2.1; do
  IFS=, read -r device host address <<<"$end"
  ip link set "$device" netns "$host"
  ip -n "$host" address add "$address/24" dev "$device"
  ip -n "$host" link set "$device" up
done
serve_on rink rink --bind 192.0.2.1 --team-size 5

echo "| Transport | Late inputs | Own p95 / p99 (m) | Others p95 (m) | Puck p90 / p99 (m) | Snapshots a second |"
echo "| --- | --- | --- | --- | --- | --- |"
for transport in enet webrtc websocket; do
  client=("$helpers/browser-bots" "$transport")
  [ "$transport" != enet ] || client=(bankshot-cli)
  on home "${client[@]}" bots "192.0.2.1/$transport" --players 10 --mouse --seconds "$seconds" --json |
    jq -r --arg name "$transport" '"| \($name) | \(.late_input_pct * 100 | round / 100)%"
      + " | \(.own_error_m | "\(.p95) / \(.p99)") | \(.others_error_m.p95)"
      + " | \(.puck_error_m | "\(.p90) / \(.p99)") | \(.snapshots_per_s | round) |"'
done
