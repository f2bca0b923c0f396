# shellcheck shell=bash disable=SC2154
# The real server is killed at random moments in one match, and the match comes out whole.
# One kill in EVERY falls on the play, and the others on the start or the reconnecting, which takes less time.
# Variables: KILLS (24), EVERY (6) and SEED.
# shellcheck source=/dev/null
source "$(dirname "$0")/programs.sh"
kills=${KILLS:-24} every=${EVERY:-6}
RANDOM=${SEED:=$RANDOM}
echo "SEED=$SEED"

flags=(--periods 1 --period-seconds $((3 * kills / every + 5)) --overtime-seconds 0 --goalie none --team-size 2
  --log-level debug)
admin() { bankshot-server admin --data-dir "$work/data" "$@"; }
both_are_back() { [ "$(admin list | grep -c ': playing')" = 2 ]; }
in_a_match() { [[ $(admin list) == *"period 1"* ]]; }
pause_up_to() { sleep "$((RANDOM % $1)).$((RANDOM % 10))$((RANDOM % 10))"; }
goals_announced() { sed -nE 's/.*Goal: home ([0-9]+), away ([0-9]+).*/\1 \2/p' "$work/all.log"; }
read_list() { list=$(admin list); }

# Takes the signal.
restart() {
  kill "-$1" "$server"
  wait "$server" 2>/dev/null || [ "$1" = KILL ] || fail "SIG$1 gave status $?"
  cat "$work/server.log" >>"$work/all.log"
  start_server "${flags[@]}" --port "$port"
  eventually read_list
  [[ $list =~ (period\ 1|final),\ ([0-9]+)-([0-9]+) ]] || fail "no score can be read from: $list"
  local home=${BASH_REMATCH[2]} away=${BASH_REMATCH[3]} said_home said_away
  read -r said_home said_away < <({ echo 0 0; goals_announced; } | tail -n 1)
  ((home >= said_home && away >= said_away)) || fail "$said_home-$said_away was announced, and is now $home-$away"
}

start_server "${flags[@]}"
bankshot-cli bots "${invite/\/#//den#}" --players 2 --spectators 1 --reconnect --matches 1 --seconds 3000 \
  --frame-rate 60 --json >"$work/bots.json" 2>"$work/bots.log" &
bots=$!
eventually in_a_match
restart HUP
killed=0 slowest=0
for ((; killed < kills; killed++)); do
  if ((killed % every == 0)); then
    returned=$SECONDS
    eventually both_are_back
    slowest=$((SECONDS - returned > slowest ? SECONDS - returned : slowest))
    sleep 3
    pause_up_to 3
  else
    pause_up_to 2
  fi
  in_a_match || break
  restart KILL
done
wait "$bots" || fail "the bots ended with status $?"
eventually grep -q 'Final score' "$work/server.log" "$work/all.log"
stop_server
cat "$work/server.log" >>"$work/all.log"
echo "The server was killed $killed times, and its players were back within $slowest s."

((killed == kills)) || fail "the match ended after only $killed kills"
[ "$(grep -c 'Final score' "$work/all.log")" = 1 ] || fail "the match has several results"
score=$(sed -nE 's/.*Final score: home ([0-9]+), away ([0-9]+).*/{home: \1, away: \2}/p' "$work/all.log")
[[ $score == '{home: 0, away: 0}' || -n $(goals_announced) ]] || fail "no goal can be read from the log, so none was checked"
expect_json "$work/bots.json" ".final_scores == [$score] and .score_mismatches == 0 and .dropped == 0"
expect_json "$work/bots.json" ".reconnects >= $((3 * kills / every))"
replays=("$work"/data/replays/*.bankshot)
bankshot-cli replay "${replays[0]}" --json >"$work/replay.json"
expect_json "$work/replay.json" ".complete and .final and .score == $score and ${#replays[@]} == 1"
expect_json "$work/replay.json" '(.goals | length) == .score.home + .score.away'
