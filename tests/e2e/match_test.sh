# Players and spectators finish a match on the real server through a bad link, and all have its score.
source "$(dirname "$0")/programs.sh"

start_server --periods 2 --period-seconds 8 --overtime-seconds 3 --goalie none
bankshot-cli bots "$invite" --players 4 --spectators 2 --matches 1 --seconds 200 --frame-rate 60 \
  --lag 250 --jitter 30 --loss 10 --duplicate 10 --json >"$work/bots.json"
stop_server

score=$(sed -nE 's/.*Final score: home ([0-9]+), away ([0-9]+).*/{home: \1, away: \2}/p' "$work/server.log")
expect_json "$work/bots.json" ".final_scores == [$score] and .matches_finished == 1 and .score_mismatches == 0"
expect_json "$work/bots.json" '.connected == 6 and .dropped == 0'

replays=("$work"/data/replays/*.bankshot)
bankshot-cli replay "${replays[0]}" --json >"$work/replay.json"
expect_json "$work/replay.json" ".complete and .score == $score and ${#replays[@]} == 1"
