# Whatever keeps someone from playing is said in one line.
source "$(dirname "$0")/programs.sh"

start_server --team-size 1 --password secret
expect_refusal "UDP port $port is already in use" bankshot-server --bind 127.0.0.1 --port "$port" --data-dir "$work/other"
expect_refusal "Wrong password" bankshot-cli bots "$invite" --players 1
expect_refusal "not the one in the invite" bankshot-cli bots "${invite%#*}#$(printf '%032d' 0)" --players 1 --password secret
expect_refusal "IPv6" bankshot-cli bots "[::1]" --players 1
expect_refusal "--periods must be a whole number from 1 to 9" bankshot-server --periods 0
expect_refusal "every place on the ice" bankshot-cli bots "$invite" --players 3 --password secret

bankshot-cli bots "$invite" --spectators 1 --password secret --seconds 100 >/dev/null 2>"$work/bots.log" &
bots=$!
eventually grep -q "A spectator 'Bot 1' .* joined" "$work/server.log"
stop_server
if wait "$bots"; then fail "bots that were dropped reported success"; fi
grep -q 'is restarting' "$work/bots.log" || fail "the client was not told why the server went"
expect_refusal "No answer from 127.0.0.1 on UDP port $port" bankshot-cli bots "$invite" --players 1

first_key=${invite#*#}
start_server
[ "${invite#*#}" = "$first_key" ] || fail "the server's key changed across a restart"
