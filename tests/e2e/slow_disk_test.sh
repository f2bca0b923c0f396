# shellcheck shell=bash disable=SC2154,SC2030,SC2031
# The tick never touches or waits for the disk. Nothing here is timed: a call is either quick or held for ever.
# shellcheck source=/dev/null
source "$(dirname "$0")/programs.sh"
library=$1/../tests/bin/libslow_disk.so
[ "$(uname)" = Linux ] || skip "the slow disk needs Linux"
[ -f "$library" ] || fail "$library has not been built"
work=$(realpath "$work")
short=(--periods 1 --period-seconds 1 --overtime-seconds 0)
hosted_server=$1/../tests/bin/hosted_server

admin() { bankshot-server admin --data-dir "$work/data" "$@"; }
bots() { bankshot-cli bots "$invite" --light --seconds 100 "$@"; }
get() { curl -fsS --noproxy '*' --max-time 60 "http://127.0.0.1:$port$1"; }
in_a_match() { [[ $(admin list) == *"period 1"* ]]; }
is_banned() { [[ $(admin bans) == *"$1"* ]]; }
has_results() { [ "$(get /-/api/matches | jq '.matches | length')" = "$1" ]; }
was_used() { grep -q "^other .*$1" "$work/calls"; }
saved_twice() { [ "$(grep -c '^other rename .*rooms/' "$work/calls")" -ge 2 ]; }
has_ended() { ! kill -0 "$1" 2>/dev/null; }
# Takes a text. Each call that has it in its function's name or its path hangs from now on.
hold() { echo "3600000 $1" >"$work/rule"; }
let_go() { : >"$work/rule"; }

# Takes a command, and sets $server.
run_on_slow_disk() {
  : >"$work/server.log"
  ASAN_OPTIONS=${ASAN_OPTIONS:-}:verify_asan_link_order=0 LD_PRELOAD=$library SLOW_DISK_FOLDER=$work/data \
    SLOW_DISK_RULE=$work/rule SLOW_DISK_CALLS=$work/calls "$@" 2>"$work/server.log" &
  server=$!
}

# Takes a command that prints an invite.
start_on_slow_disk() {
  let_go
  run_on_slow_disk "$@"
  eventually grep -q 'bankshot://' "$work/server.log"
  invite=$(grep -om1 'bankshot://.*' "$work/server.log")
  port=$(sed -E 's|.*:([0-9]+)/.*|\1|' <<<"$invite")
}

# The tick is on the main thread. Both it and the league have started by the time that this command is answered.
start_watched_server() {
  start_on_slow_disk bankshot-server --bind 127.0.0.1 --port 0 --data-dir "$work/data" "$@"
  eventually admin leagues >/dev/null
  grep -q '^main .*identity.key' "$work/calls" || fail "the library does not see the main thread"
  : >"$work/calls"
}

stop_while_it_hangs() {
  kill "$server"
  eventually has_ended "$server"
  wait "$server" || fail "the server exited with status $?"
  grep -q 'Stopped without waiting' "$work/server.log" || fail "the log does not own up to it"
}

# The spectator stays, and their last words go to bots.log.
play_a_watched_match() {
  bankshot-cli bots "$invite" --light --seconds 100 --spectators 1 >/dev/null 2>"$work/bots.log" &
  spectator=$!
  bots --players 2 --matches 1 --json >"$work/bots.json"
  expect_json "$work/bots.json" '(.final_scores | length) == 1 and .dropped == 0'
}

expect_farewell() {
  wait "$spectator" || true
  grep -q "$1" "$work/bots.log" || fail "the spectator was not told '$1'"
}

everything_reaches_the_disk_and_nothing_from_the_tick() {
  start_watched_server "${short[@]}"
  bots --rooms 1 --players 2 --matches 1 >/dev/null
  admin ban 192.0.2.1 >/dev/null
  admin unban 192.0.2.1 >/dev/null
  echo 192.0.2.2 >>"$work/data/bans.txt"
  eventually is_banned 192.0.2.2
  admin backup >/dev/null
  eventually grep -q 'Final score' "$work/server.log"
  for file in rooms/ replays/ league.sqlite bans.txt backups/; do eventually was_used "$file"; done
  if grep '^main' "$work/calls"; then fail "the tick used the disk"; fi
}

a_match_and_a_stop_go_on_while_the_disk_hangs() {
  start_watched_server "${short[@]}"
  hold /
  play_a_watched_match
  eventually grep -q 'The disk cannot keep up: a room' "$work/server.log"
  if grep '^main' "$work/calls"; then fail "the tick used the disk"; fi
  stop_while_it_hangs
  expect_farewell restarting
}

a_ban_and_a_browsers_way_in_do_not_wait() {
  start_watched_server
  # A reader that is not open yet looks at the folder first, and must get as far as the file.
  hold league.sqlite
  get /-/league &>/dev/null &
  eventually was_used league.sqlite
  hold /
  get /-/api/server >/dev/null || fail "the game's page waits behind the league's"
  [[ $(admin ban 192.0.2.3) == *"not saved yet"* ]] || fail "the ban's answer does not mention the disk"
  is_banned 192.0.2.3 || fail "the ban waits for the disk"
  let_go
  eventually grep -qs 192.0.2.3 "$work/data/bans.txt"
}

a_start_that_hangs_can_be_stopped() {
  hold identity.key
  run_on_slow_disk bankshot-server --bind 127.0.0.1 --port 0 --data-dir "$work/data"
  eventually grep -qs identity.key "$work/calls"
  stop_while_it_hangs
}

a_result_that_a_stop_left_is_stored_by_the_next_start() {
  start_watched_server "${short[@]}" --no-resume
  hold league.sqlite
  bots --players 2 --matches 1 >/dev/null
  stop_while_it_hangs
  start_watched_server --no-resume
  eventually has_results 1
}

a_league_that_hangs_is_logged() {
  start_watched_server --no-resume
  hold backups
  admin backup >/dev/null
  eventually grep -q 'The disk cannot keep up: the league' "$work/server.log"
}

a_room_is_saved_while_its_replay_cannot_be() {
  start_watched_server
  hold replays
  bankshot-cli bots "$invite" --light --seconds 100 --players 2 &>/dev/null &
  eventually in_a_match
  eventually was_used replays
  : >"$work/calls"
  eventually saved_twice
  kill -9 "$server"
  wait "$server" 2>/dev/null || true
  start_server --port "$port"
  eventually in_a_match
}

the_server_inside_the_game_plays_on_and_says_goodbye() {
  start_on_slow_disk "$hosted_server" "$work/data/game"
  hold /
  play_a_watched_match
  eventually was_used game/rooms
  kill "$server"
  expect_farewell 'shutting down'
  let_go
  wait "$server" || fail "the game exited with status $?"
}

# They mostly wait, so they run side by side, each in a folder of its own.
declare -A scenes
for scene in everything_reaches_the_disk_and_nothing_from_the_tick a_match_and_a_stop_go_on_while_the_disk_hangs \
  a_ban_and_a_browsers_way_in_do_not_wait a_start_that_hangs_can_be_stopped a_league_that_hangs_is_logged \
  a_result_that_a_stop_left_is_stored_by_the_next_start a_room_is_saved_while_its_replay_cannot_be \
  the_server_inside_the_game_plays_on_and_says_goodbye; do
  (
    work=$work/$scene
    mkdir "$work"
    trap 'let_go; kill $(jobs -p) 2>/dev/null || true; wait' EXIT
    "$scene"
  ) &
  scenes[$scene]=$!
done
for scene in "${!scenes[@]}"; do
  wait "${scenes[$scene]}" || { echo "FAILED: $scene" >&2 && exit 1; }
done
