# shellcheck shell=bash disable=SC2154
# Today's server starts in the folder that release 2 left, and finds its options, key, bans, league and replays.
# shellcheck source=/dev/null
source "$(dirname "$0")/kept.sh"
copy_server_folder release-2
expect_same_options

get() { curl --noproxy '*' --silent --show-error --fail "http://127.0.0.1:$port$1"; }

# The second start opens whatever the first has migrated.
for _ in 1 2; do
  start_server
  [[ $invite == *'#ccd878d4c1b09bac6e802cb01343df14' ]] || fail "the server has another key: $invite"
  bans=$(bankshot-server admin --data-dir "$work/data" --port "$port" bans)
  [[ $bans == *'198.51.100.23: too loud'* && $bans == *2001:db8:1:2::/64* ]] || fail "the bans are now: $bans"
  eventually get /-/api/league >/dev/null
  while read -r route answer; do
    expect_nothing_lost "$route" "$answer" "$(get "$route")"
  done < <(jq -r '"\(.route) \(.answer)"' "$kept/served.jsonl")
  for page in league results match/1 match/2 match/3 cup/1 person/6b218019989110af csv/people.csv; do
    get "/-/$page" >/dev/null || fail "/-/$page is not served"
  done
  get /-/replay/3.bankshot | cmp - "$kept"/server/replays/*-35c86b2e.bankshot || fail "match 3 has lost its replay"
  stop_server
done
expect_unchanged identity.key bans.txt server.toml

while read -r file answer; do
  expect_nothing_lost "$file" "$answer" "$(bankshot-cli replay "$kept/$file" --json)"
done < <(jq -r '"\(.file) \(.answer)"' "$kept/box-scores.jsonl")
