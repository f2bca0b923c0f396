# shellcheck shell=bash disable=SC2154
# The tick never touches or waits for the disk. Nothing here is timed: a call is either quick or held for ever.
# shellcheck source=/dev/null
source "$(dirname "$0")/programs.sh"
library=$1/../tests/bin/libslow_disk.so
[ "$(uname)" = Linux ] || skip "the slow disk needs Linux"
[ -f "$library" ] || fail "$library has not been built"
work=$(realpath "$work")
short=(--periods 1 --period-seconds 1 --overtime-seconds 0)

admin() { bankshot-server admin --data-dir "$work/data" "$@"; }
in_a_match() { [[ $(admin list) == *"period 1"* ]]; }
is_banned() { [[ $(admin bans) == *"$1"* ]]; }
was_used() { grep -q "^other .*$1" "$work/calls"; }
has_ended() { ! kill -0 "$1" 2>/dev/null; }
# Takes a text. Each call that has it in its function's name or its path hangs from now on.
hold() { echo "3600000 $1" >"$work/rule"; }

# Takes a command that prints an invite.
start_on_slow_disk() {
  : >"$work/rule"
  : >"$work/server.log"
  ASAN_OPTIONS=${ASAN_OPTIONS:-}:verify_asan_link_order=0 LD_PRELOAD=$library SLOW_DISK_FOLDER=$work/data \
    SLOW_DISK_RULE=$work/rule SLOW_DISK_CALLS=$work/calls "$@" 2>"$work/server.log" &
  server=$!
  eventually grep -q 'bankshot://' "$work/server.log"
  invite=$(grep -om1 'bankshot://.*' "$work/server.log")
  port=$(sed -E 's|.*:([0-9]+)/.*|\1|' <<<"$invite")
}

# The tick is on the main thread, which has read all that it needs by the time that it answers a command.
start_watched_server() {
  start_on_slow_disk bankshot-server --bind 127.0.0.1 --port 0 --data-dir "$work/data" "$@"
  eventually admin list >/dev/null
  grep -q '^main .*identity.key' "$work/calls" || fail "the library does not see the main thread"
  : >"$work/calls"
}

echo "Rooms, replays, results, bans and commands all reach the disk, and none of them from the tick."
start_watched_server "${short[@]}"
bankshot-cli bots "$invite" --rooms 1 --players 2 --light --matches 1 --seconds 100 >/dev/null
admin ban 192.0.2.1 >/dev/null
admin unban 192.0.2.1 >/dev/null
echo 192.0.2.2 >>"$work/data/bans.txt"
eventually is_banned 192.0.2.2
admin backup >/dev/null
eventually grep -q 'Final score' "$work/server.log"
for file in rooms/ replays/ league.sqlite bans.txt backups/; do eventually was_used "$file"; done
if grep '^main' "$work/calls"; then fail "the tick used the disk"; fi

echo "With the whole disk hung, a match is played to its end, a ban takes effect, and the log says so."
hold /
bankshot-cli bots "$invite" --players 2 --light --matches 1 --seconds 100 --json >"$work/bots.json" &
bots=$!
[[ $(admin ban 192.0.2.3) == *"not saved yet"* ]] || fail "the ban's answer does not mention the disk"
is_banned 192.0.2.3 || fail "the ban waits for the disk"
wait "$bots" || fail "the bots ended with status $?"
expect_json "$work/bots.json" '(.final_scores | length) == 1 and .dropped == 0'
bankshot-cli bots "$invite" --players 2 --light --seconds 100 >/dev/null 2>"$work/bots.log" &
bots=$!
eventually grep -q 'The disk cannot keep up' "$work/server.log"
if grep '^main' "$work/calls"; then fail "the tick used the disk"; fi

echo "The players hear of a stop, and the server ends, while it still hangs."
eventually in_a_match
kill "$server"
eventually has_ended "$server"
wait "$server" || fail "the server exited with status $?"
wait "$bots" || true
grep -q restarting "$work/bots.log" || fail "the players were not told"
grep -q 'Stopped without waiting' "$work/server.log" || fail "the log does not own up to it"

echo "A result that the league has not taken by a stop is stored by the next start."
start_watched_server "${short[@]}" --no-resume
count_results() { curl -sS --noproxy '*' "http://127.0.0.1:$port/-/api/matches" | jq '.matches | length'; }
has_results() { [ "$(count_results)" = "$1" ]; }
eventually has_results 1
hold league.sqlite
bankshot-cli bots "$invite" --players 2 --light --matches 1 --seconds 100 >/dev/null
stop_server

echo "A room is saved while its replay cannot be."
start_watched_server
eventually has_results 2
: >"$work/calls"
hold replays
bankshot-cli bots "$invite" --players 2 --light --seconds 100 &>/dev/null &
eventually in_a_match
eventually was_used replays
: >"$work/calls"
saved_twice() { [ "$(grep -c '^other rename .*rooms/' "$work/calls")" -ge 2 ]; }
eventually saved_twice
kill -9 "$server"
wait "$server" 2>/dev/null || true
start_server --port "$port"
eventually in_a_match
stop_server

echo "The server inside the game also plays on while the disk hangs, and tells its guests when it stops."
start_on_slow_disk "$1/../tests/bin/hosted_server" "$work/data/game"
hold /
bankshot-cli bots "$invite" --spectators 1 --light --seconds 100 >/dev/null 2>"$work/bots.log" &
bots=$!
bankshot-cli bots "$invite" --players 2 --light --matches 1 --seconds 100 --json >"$work/bots.json"
expect_json "$work/bots.json" '(.final_scores | length) == 1 and .dropped == 0'
eventually was_used game/rooms
kill "$server"
wait "$bots" || true
grep -q 'shutting down' "$work/bots.log" || fail "the guests were not told"
: >"$work/rule"
wait "$server" || fail "the game exited with status $?"
