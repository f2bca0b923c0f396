# shellcheck shell=bash disable=SC2154
# Today's server starts in the folder that release 1 left, and finds its options, key, bans and replay.
# shellcheck source=/dev/null
source "$(dirname "$0")/../e2e/programs.sh"
kept=$(realpath "$(dirname "$0")/release-1")
cp -r "$kept/server" "$work/data"
chmod 600 "$work/data/identity.key"

# Each of release 1's lines, under the same table, is among those that are printed now.
by_table() { awk '/^\[/ { table = $0 } NF { print table, $0 }' | sort; }
(cd "$work/data" && bankshot-server check-config --data-dir .) >"$work/options.log" 2>"$work/warnings.log"
[ ! -s "$work/warnings.log" ] || fail "the configuration drew a warning"
lost=$(comm -23 <(by_table <"$kept/options.toml") <(by_table <"$work/options.log"))
[ -z "$lost" ] || fail "these options were lost: $lost"

start_server --public-address 127.0.0.1 --metrics-port off
[[ $invite == *'#6a593a799348caaebfe979832a74d833' ]] || fail "the server has another key: $invite"
bans=$(bankshot-server admin --data-dir "$work/data" --port "$port" bans)
[[ $bans == *'192.0.2.7: too loud'* && $bans == *198.51.100.23* ]] || fail "the bans are now: $bans"
bankshot-cli bots "$invite" --spectators 1 --seconds 0 --password tuba >/dev/null
bankshot-cli bots "${invite/\/#//league#}" --spectators 1 --seconds 0 --password horn >/dev/null
stop_server
for file in identity.key bans.txt server.toml; do
  cmp "$kept/server/$file" "$work/data/$file" || fail "$file was rewritten"
done

bankshot-cli replay "$work"/data/replays/match-*-d87f2b3c.bankshot --json >"$work/box-score.log"
jq -en --slurpfile before "$kept/box-score.json" --slurpfile now "$work/box-score.log" \
  'all($before[0] | paths(type != "object" and type != "array");
       . as $path | [$before[0], $now[0] | getpath($path)] | .[0] == .[1])' >/dev/null ||
  fail "the replay reads differently: $(diff "$kept/box-score.json" "$work/box-score.log")"
