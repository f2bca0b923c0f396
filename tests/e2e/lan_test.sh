# LAN search between hosts, and the failures that only a network shows.
tools=()
source "$(dirname "$0")/network.sh"

# No host has a default route, as at a LAN party without internet.
add_hosts ann ben cat far
plug wired ann 192.168.1.10/24
plug wired ben 192.168.1.11/24
plug wifi ann 10.7.0.10/16
plug wifi ben 10.7.0.11/16
plug wifi cat 10.7.3.12/16
plug other far 192.168.1.99/24

serve_on ann own
serve_on ben twice --password secret
serve_on cat second-port --port 27184
serve_on far elsewhere

ip netns exec ann bankshot-cli bots 10.7.3.12:27184 --players 2 --light --seconds 100 >/dev/null 2>"$work/bots.log" &
finds_all() {
  on ann bankshot-server search --json >"$work/found.json"
  json_is 'length >= 3 and any(.players == 2)' <"$work/found.json"
}
eventually finds_all
expect_json "$work/found.json" 'map(.name) | sort == ["own", "second-port", "twice"]'
expect_json "$work/found.json" 'all(.ping_ms > 0 and .needs_password == (.name == "twice"))'
expect_json "$work/found.json" '.[] | select(.name == "second-port")
  | .address == "10.7.3.12:27184" and .listed_rooms[0].name == "" and .listed_rooms[0].players == 2'

# Sends to Ann's players now fail, which must not hold up whoever comes after them.
ip -n cat route add unreachable 10.7.0.10
on ben bankshot-cli bots 10.7.3.12:27184 --players 1 --light --seconds 2 --json >"$work/later.json"
expect_json "$work/later.json" '.connected == 1 and .dropped == 0 and .snapshots_per_s > 0'

# What was found can be joined.
on ann bankshot-cli bots "$(jq -r '.[] | select(.name == "twice").address' "$work/found.json")" \
  --players 1 --password secret --seconds 1 >/dev/null || fail "a server that was found could not be joined"

# So can a host's second address, although it answers from its first.
ip -n ben address add 192.168.1.12/24 dev wired
on ann bankshot-cli bots 192.168.1.12 --players 1 --password secret --seconds 1 >/dev/null ||
  fail "a host's second address could not be joined"

for ask in "bankshot-server status" "bankshot-cli bots --players 1"; do
  expect_refusal "Cannot send to 172.16.0.1: Network is unreachable" on ann $ask 172.16.0.1
  expect_refusal "Unknown host: no IPv4 address was found for 'nowhere.invalid'" on ann $ask nowhere.invalid
done
