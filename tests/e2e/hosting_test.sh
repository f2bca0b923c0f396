# The server as its host meets it: a file, JSON logs, admin, metrics and signals.
source "$(dirname "$0")/programs.sh"

printf 'trombone\r\n' >"$work/secret"
cat >"$work/server.toml" <<'END'
name = "From the file"
public_address = "localhost"
admin_password_file = "secret"
log_format = "json"
metrics_port = 0
[[room]]
name = "League"
password = "tuba"
END
admin() { bankshot-server admin --data-dir "$work/data" "$@"; }
start_bots() { bankshot-cli bots "$@" --light --seconds 200 >/dev/null 2>"$work/bots.log" & bots=$!; }
in_a_match() { [[ $(admin list) == *"period 1"* ]]; }
has_metric() { curl -sS --noproxy '*' "$metrics" >"$work/metrics.log" && grep -Eqx "bankshot_$1" "$work/metrics.log"; }

BANKSHOT_NAME='A "rink"' start_server --config "$work/server.toml"
[[ $invite == bankshot://localhost:$port/#* ]] || fail "the invite is $invite"
bankshot-server status --data-dir "$work/data" --json >"$work/status.json"
expect_json "$work/status.json" '.name == "A \"rink\"" and [.listed_rooms[].name] == ["", "league"]'
[ "$(stat -c %a "$work/data/running-$port")" = 600 ] || fail "others can read the admin token"

eventually grep -q Metrics: "$work/server.log"
metrics=$(grep -om1 'http://[^"]*/metrics' "$work/server.log")
expect_refusal "Cannot serve metrics" bankshot-server --bind 127.0.0.1 --port 0 --data-dir "$work/other" \
  --metrics-port "$(sed -E 's|.*:([0-9]+)/.*|\1|' <<<"$metrics")"
league=${invite/\/#//league#}
expect_refusal "Wrong password" bankshot-cli bots "$league" --players 1
start_bots "$league" --players 2 --spectators 1 --password tuba
eventually in_a_match
for metric in 'rooms 1' 'players 2' 'spectators 1' 'refusals_total\{reason="wrong_password"\} 1' \
  {tick_seconds_count,round_trip_seconds_count,snapshot_loss_ratio_count,{sent,received}_bytes_total}' [1-9].*'; do
  eventually has_metric "$metric"
done

expect_refusal "Nobody here is 'Big Bob'" admin kick "Big Bob" for nothing
[ "$(admin announce status is fine)" = "Announced: status is fine" ] || fail "announce went wrong"
admin ban 127.0.0.1 "too loud" >/dev/null
if wait "$bots"; then fail "banned bots reported success"; fi
grep -q 'banned from this server: too loud' "$work/bots.log" || fail "the bots were not told of the ban"
stop_server
jq -se 'length > 0 and all(.time and .level and .message)' "$work/server.log" >/dev/null || fail "the log is not JSON lines"
if grep -E 'trombone|tuba' "$work/server.log"; then fail "a password was logged"; fi
expect_refusal "No server is running" admin list

# The terminal, and a ban that has outlasted the restart.
: >"$work/server.log"
printf 'bans\r\n\nunban 127.0.0.1' |
  bankshot-server --bind 127.0.0.1 --port 0 --data-dir "$work/data" >"$work/terminal.log" 2>"$work/server.log" &
server=$!
eventually grep -q 'Unbanned 127.0.0.1' "$work/terminal.log"
grep -qx '127.0.0.1: too loud' "$work/terminal.log" || fail "the ban was not kept"
stop_server

# With no stdin at all. The first signal lets the match go on, and the second closes its replay.
rm -r "$work/data/replays"
: >"$work/server.log"
bankshot-server --bind 127.0.0.1 --port 0 --data-dir "$work/data" --finish-matches-seconds 600 <&- 2>"$work/server.log" &
server=$!
eventually grep -q 'bankshot://' "$work/server.log"
invite=$(grep -om1 'bankshot://.*' "$work/server.log")
start_bots "$invite" --players 2
eventually in_a_match
kill "$server"
eventually grep -q 'Letting matches finish' "$work/server.log"
expect_refusal "shutting down" bankshot-cli bots "$invite" --players 1
in_a_match || fail "the match was not left to finish"
stop_server
bankshot-cli replay "$work"/data/replays/*.bankshot --json >"$work/replay.json"
expect_json "$work/replay.json" '.complete and .seconds > 0'
