# shellcheck shell=bash disable=SC2154
# Today's server starts in the folder that release 1 left, and finds its options, key, bans and replay.
# shellcheck source=/dev/null
source "$(dirname "$0")/kept.sh"
copy_server_folder release-1
expect_same_options

start_server --public-address 127.0.0.1 --metrics-port off
[[ $invite == *'#6a593a799348caaebfe979832a74d833' ]] || fail "the server has another key: $invite"
bans=$(bankshot-server admin --data-dir "$work/data" --port "$port" bans)
[[ $bans == *'192.0.2.7: too loud'* && $bans == *198.51.100.23* ]] || fail "the bans are now: $bans"
bankshot-cli bots "$invite" --spectators 1 --seconds 0 --password tuba >/dev/null
bankshot-cli bots "${invite/\/#//league#}" --spectators 1 --seconds 0 --password horn >/dev/null
stop_server
expect_unchanged identity.key bans.txt server.toml

expect_nothing_lost "the replay" "$(cat "$kept/box-score.json")" \
  "$(bankshot-cli replay "$work"/data/replays/match-*-d87f2b3c.bankshot --json)"
