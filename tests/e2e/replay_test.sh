# A server that is killed in the middle of a match leaves a replay that opens, and a bad file is refused in one line.
source "$(dirname "$0")/programs.sh"

start_server
bankshot-cli bots "$invite" --players 2 --light --seconds 120 >/dev/null 2>&1 &
recorded() { bankshot-cli replay "$work"/data/replays/*.bankshot --json >"$work/replay.json" 2>/dev/null; }
has_three_seconds() { recorded && json_is '.seconds >= 3' <"$work/replay.json"; }
eventually has_three_seconds
kill -9 "$server"
wait "$server" 2>/dev/null || true

recorded || fail "the replay does not open"
expect_json "$work/replay.json" '.complete == false and .final == false and .seconds >= 3'
expect_json "$work/replay.json" '[.home.skaters[], .away.skaters[] | select(.bot | not)] | length == 2'

fixture=$(dirname "$0")/../common/replay/format-1.bankshot
bankshot-cli replay "$fixture" >"$work/box-score.log"
grep -q 'Three stars' "$work/box-score.log" || fail "no box score"
expect_refusal "is not a Bankshot replay" bankshot-cli replay "$0"
expect_refusal "Cannot open" bankshot-cli replay "$work/missing.bankshot"
