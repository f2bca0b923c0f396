# shellcheck shell=bash disable=SC2154
# One match among programs of two releases. Every client must stay, be heard and end with the server's score, and
# each release's reader must open the replay.
# Arguments: the folder of the server, the folders of two groups of clients, and flags for the server.
# shellcheck source=/dev/null
source "$(dirname "$0")/../e2e/programs.sh"
groups=("$2" "$3")
shift 3

start_server --periods 1 --period-seconds 15 --overtime-seconds 2 --goalie none "$@"
clients=()
for group in 0 1; do
  "${groups[group]}/bankshot-cli" bots "$invite" --players 1 --spectators 1 --matches 1 --seconds 300 --frame-rate 60 \
    --lag 60 --loss 2 --json >"$work/group-$group.json" 2>"$work/group-$group.log" &
  clients+=($!)
done
for client in "${clients[@]}"; do wait "$client" || fail "a group of clients ended with status $?"; done
stop_server

score=$(sed -nE '0,/Final score/s/.*Final score: home ([0-9]+), away ([0-9]+).*/{home: \1, away: \2}/p' "$work/server.log")
[ -n "$score" ] || fail "the server logged no final score"
replays=("$work"/data/replays/*.bankshot)
bankshot-cli replay "${replays[0]}" --json >"$work/own-reading.json"
for group in 0 1; do
  expect_json "$work/group-$group.json" ".final_scores[0] == $score and .score_mismatches == 0"
  expect_json "$work/group-$group.json" '.connected == 2 and .dropped == 0 and .late_input_pct < 50'
  expect_json "$work/group-$group.json" '.snapshots_per_s > 10'
  "${groups[group]}/bankshot-cli" replay "${replays[0]}" --json >"$work/reading.json"
  expect_json "$work/reading.json" ".complete and .final and .score == $score"
  jq -en --slurpfile a "$work/own-reading.json" --slurpfile b "$work/reading.json" \
    '$a[0] as $a | $b[0] as $b | all($a | paths(type != "object" and type != "array");
       . as $path | [$a, $b | getpath($path)] | .[0] == .[1] or .[1] == null)' >/dev/null ||
    fail "the two releases read the replay differently: $(diff "$work/own-reading.json" "$work/reading.json")"
done
