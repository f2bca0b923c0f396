# shellcheck shell=bash disable=SC2154,SC2034
# The real server's results, through kill -9, a full disk, the admin's commands and a damaged file.
tools=(curl)
# shellcheck source=/dev/null
source "$(dirname "$0")/network.sh"
short=(--periods 1 --period-seconds 1 --overtime-seconds 0 --no-resume)
database=$work/data/league.sqlite

get() { curl --silent --noproxy '*' "http://127.0.0.1:$port/-/$1" "${@:2}"; }
is_true_of() { get "$1" | json_is "$2"; }
admin() { bankshot-server admin --data-dir "$work/data" "$@"; }

# Two people play until the log has that line. Then the command that follows it is run, before they leave.
play_until() {
  bankshot-cli bots "$invite" --players 2 --seconds 120 >/dev/null 2>&1 &
  local bots=$!
  eventually grep -q "$1" "$work/server.log"
  "${@:2}"
  kill $bots
}
kill_server() {
  kill -9 "$server"
  wait "$server" 2>/dev/null || true
}

ip link set lo up
mkdir "$work/data"
mount -t tmpfs -o size=2m none "$work/data"

echo "A result that was announced survives kill -9."
start_server "${short[@]}"
play_until 'Final score' kill_server
start_server "${short[@]}"
eventually is_true_of api/matches '.matches[-1].id == "1"'
get replay/1.bankshot --fail --output "$work/killed.bankshot" || fail "its replay is not served"

echo "A full disk is reported, and the result is saved once there is room."
saved=$(get api/matches | jq '.matches | length')
dd if=/dev/zero of="$work/data/filler" bs=4k 2>/dev/null || true
play_until 'Final score.*not saved' true
grep -q 'league.sqlite.*full' "$work/server.log" || fail "the full disk is not reported"
is_true_of api/matches ".matches | length == $saved" || fail "the pages stopped with the disk"
expect_refusal "No backup was made" admin backup
rm "$work/data/filler"
eventually is_true_of api/matches ".matches | length > $saved"
stop_server

echo "The admin's commands reach the pages."
start_server "${short[@]}"
admin backup >/dev/null
mapfile -t people < <(get api/league | jq -r '.people[].id')
admin merge "${people[0]}" "${people[1]}" >/dev/null
is_true_of "api/people/${people[0]}" ".id == \"${people[1]}\"" || fail "the two are not merged"
admin forget "${people[1]}" >/dev/null
is_true_of "api/people/${people[1]}" 'has("error")' || fail "he is not forgotten"
admin void 1 >/dev/null
is_true_of api/matches/1 .void || fail "the match is not void"
expect_refusal "no match '99'" admin void 99
admin new-season "Winter 2" >/dev/null
is_true_of api/league '.season.name == "Winter 2" and .people == []' || fail "no season has begun"
stop_server

echo "A damaged file is left as it is and stops no match, and a backup takes its place."
dd if=/dev/zero of="$database" bs=4k seek=2 count=8 conv=notrunc 2>/dev/null
damaged=$(cksum <"$database")
start_server "${short[@]}"
play_until 'Final score.*not saved' true
grep -q 'league.sqlite.*left as it is' "$work/server.log" || fail "the damage is not reported"
[ "$(get league --output /dev/null --write-out '%{http_code}')" = 503 ] || fail "the page does not own up to it"
stop_server
[ "$(cksum <"$database")" = "$damaged" ] || fail "the damaged file was written to"
rm "$database"*
cp "$work"/data/backups/*.sqlite "$database"
start_server "${short[@]}"
is_true_of api/matches/1 '.final and .void != true' || fail "the backup does not have the first match"
stop_server
umount "$work/data"

echo "The webhook's URL is a secret."
url=http://127.0.0.1:9/api/webhooks/1/hush
printf '\xEF\xBB\xBF%s \r\n' $url >"$work/webhook"
bankshot-server check-config --data-dir "$work/data" --webhook-url-file "$work/webhook" >"$work/config.log"
grep -q 'webhook_url = "(hidden)"' "$work/config.log" || fail "the webhook's file was not read"
for flag in --webhook-url --webhook-url-file; do
  if bankshot-server check-config --data-dir "$work/data" $flag "ftp${url#http}" >>"$work/config.log" 2>&1; then
    fail "$flag took a bad URL"
  fi
done
if grep -q hush "$work/config.log"; then fail "the webhook's URL was shown"; fi
