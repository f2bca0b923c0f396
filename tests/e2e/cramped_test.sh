# shellcheck shell=bash disable=SC2154,SC2034
# The server in a cramped container: few descriptors, and a list of bans that is mounted singly.
tools=()
# shellcheck source=/dev/null
source "$(dirname "$0")/network.sh"
admin() { bankshot-server admin --data-dir "$work/data" "$@"; }
count_of() { [ "$(find "$work/data/$1" -type f -size +0 2>/dev/null | wc -l)" -ge "$2" ]; }

ip link set lo up
mkdir "$work/data"
printf 'bankshot-bans 1\n# From the forum\n192.0.2.1 # a reason that is long\n' >"$work/bans.txt"
touch "$work/data/bans.txt"
mount --bind "$work/bans.txt" "$work/data/bans.txt"

# The limit is the server's alone, since this shell plays the visitors.
: >"$work/server.log"
(ulimit -n 128 && exec bankshot-server --bind 127.0.0.1 --data-dir "$work/data" --max-per-address 500 2>"$work/server.log") &
server=$!
eventually grep -q 'bankshot://' "$work/server.log"

echo "Idle visitors and many rooms leave the server enough descriptors to save with."
bankshot-cli bots 127.0.0.1 --rooms 20 --players 1 --light --frame-rate 10 --seconds 100 &>/dev/null &
bots=$!
eventually count_of replays 20
upgrade='GET /-/play/1 HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n'
upgrade+='Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n'
for visitor in $(seq 200); do
  exec {socket}<>/dev/tcp/127.0.0.1/27183
  if ((visitor <= 100)); then
    printf '%b' "$upgrade" >&"$socket"
    read -r _ <&"$socket"
  fi
done
admin ban 192.0.2.2 >/dev/null
admin unban 192.0.2.1 >/dev/null
admin backup >/dev/null
stop_server
kill "$bots" 2>/dev/null || true
if grep 'Too many open files\|Cannot' "$work/server.log"; then fail "the server ran out of descriptors"; fi
count_of rooms 20 || fail "not every room was saved"

echo "The bans are saved in the mounted file, with its comments."
[ "$(cat "$work/bans.txt")" = $'bankshot-bans 1\n# From the forum\n192.0.2.2' ] || fail "bans.txt is: $(cat "$work/bans.txt")"
umount "$work/data/bans.txt"
