# `status` needs no seat and no password, and stores nothing.
source "$(dirname "$0")/programs.sh"

start_server --name 'Rink {} %s "Ω"' --password secret
bankshot-cli bots "$invite" --players 2 --spectators 1 --password secret --light --seconds 100 >/dev/null 2>"$work/bots.log" &
mkdir "$work/home"
all_are_counted() {
  HOME=$work/home XDG_DATA_HOME= bankshot-server status " $invite " --json >"$work/status.json"
  json_is '.players == 2 and .spectators == 1 and .tick_ms_p99 > 0' <"$work/status.json"
}
eventually all_are_counted
expect_json "$work/status.json" '.name == "Rink {} %s \"Ω\"" and .rooms == 1 and .needs_password'
rmdir "$work/home" || fail "status stored something"
[[ $(bankshot-server status "127.0.0.1:$port") == *"The default room: score"* ]] || fail "the text lacks the room"

stop_server
expect_refusal "No answer from 127.0.0.1 on UDP port $port" bankshot-server status "127.0.0.1:$port"
expect_refusal "IPv6" bankshot-server status ::1
