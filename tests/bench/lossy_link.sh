#!/usr/bin/env bash
# Ten players on each transport, through a link whose faults act beneath TCP and UDP. Traffic is counted at the
# network devices, so it has every header and all that a transport sends by itself.
# It runs in network namespaces of its own, and needs root. Argument: the folder of the programs.
# Variables: RUN_SECONDS for each transport (120), HANDS (mouse), and ROUND_TRIP_MS (100), which unless it is 0 comes
# with 10 ms of jitter and 2% of loss.
# shellcheck disable=SC2034,SC2154
tools=(jq)
# shellcheck source=/dev/null
source "$(dirname "$0")/../e2e/network.sh"
seconds=${RUN_SECONDS:-120}
hands=${HANDS:-mouse}
lag=${ROUND_TRIP_MS:-100}
faults=("$lag" 10 2)
[ "$lag" -gt 0 ] || faults=(0 0 0)
settle=10 # for everyone to join, and for warm-up to end
helpers=$1/../tests/bin

add_hosts home rink
"$helpers/lossy-link" $((3 * seconds + 120)) "${faults[@]}" &
eventually ip link show far &>/dev/null
for end in near,home,192.0.2.2 far,rink,192.0.2.1; do
  IFS=, read -r device host address <<<"$end"
  ip link set "$device" netns "$host"
  ip -n "$host" address add "$address/24" dev "$device"
  ip -n "$host" link set "$device" up
done
serve_on rink rink --bind 192.0.2.1 --team-size 5

sent_by() { ip -n "$1" -s -j link show "$2" | jq '.[0].stats64.tx | [.bytes, .packets]'; }
reading() { echo "[$(date +%s.%N), $(sent_by home near), $(sent_by rink far)]"; }

for transport in enet webrtc websocket; do
  client=("$helpers/browser-bots" "$transport")
  [ "$transport" != enet ] || client=(bankshot-cli)
  on home "${client[@]}" bots "192.0.2.1/$transport" --players 10 "--$hands" --seconds $((settle + seconds + 1)) \
    --json >"$work/bots" &
  bots=$!
  sleep "$settle"
  before=$(reading)
  sleep "$seconds"
  after=$(reading)
  wait "$bots"
  jq -r --arg name "$lag ms, $hands, $transport" --argjson before "$before" --argjson after "$after" '
    def each($way; $unit): ($after[$way][$unit] - $before[$way][$unit]) / ($after[0] - $before[0]) / 10;
    "| \($name) | \(.others_error_m.p95) | \(.puck_error_m.p99)"
    + " | \(.late_input_pct * 100 | round / 100)% | \(each(1; 1) | round), \(each(2; 1) | round)"
    + " | \((each(1; 0) + each(2; 0)) / 100 | round / 10) |"' "$work/bots"
done
