# shellcheck shell=bash disable=SC2154
# The desktop game joins a home server through a tunnel's link and two routers. scripts/check-nat tries every pairing.
# shellcheck source=/dev/null
source "$(dirname "$0")/homes.sh"
add_home 1 double
add_home 2 usual
add_home 3 symmetric
host_at 1
[[ $link == https://first.tunnel.test/#* ]] || fail "the link is $link"

expect_refusal "Open the link in a browser" on pc3 bankshot-cli bots "$link" --players 1 &
refused=$!
on pc2 bankshot-cli bots "$link" --players 1 --seconds 1 >/dev/null || fail "the guest could not join"
grep -q '(11.0.0.2) joined' "$work/rink.log" || fail "the guest did not come straight from their home"
on pc2 bankshot-server status "$link" >/dev/null || fail "the guest could not ask for the status"

ask() { on pc2 curl --silent --request POST "${@:2}" "https://first.tunnel.test/-/$1"; }
ask webrtc/1 >"$work/offer"
expect_json "$work/offer" '.addresses == [] and .mapped == "11.0.0.1:27183" and .stun == "11.0.0.250:3478"'
status_of() { ask "$1" --output /dev/null --write-out '%{http_code}'; }
[ "$(status_of 'punch/1?to=192.168.1.1:5000')" = 400 ] || fail "the server would send into its own home"
[ "$(status_of 'punch/1?to=11.0.0.2:5000')" = 200 ] || fail "the server would not open the way"
if grep -q -- --trusted-proxy "$work/rink.log"; then fail "the tunnel is not trusted"; fi
# Only the tunnel is believed.
on box1 curl --silent --request POST --header 'X-Forwarded-For: 11.0.0.2' http://192.168.1.10:27183/-/webrtc/1 >/dev/null
eventually grep -q -- '--trusted-proxy 192.168.1.1,' "$work/rink.log"

# A named tunnel has no quick name, and lists its routes.
echo '{"config":{"ingress":[{"hostname":"second.tunnel.test","service":"http://server:27183"}]}}' >"$work/metrics/config"
name_tunnel ""
eventually grep -q 'Tunnel link.* https://second.tunnel.test/#' "$work/rink.log"
admin invite | grep 'https://second.tunnel.test/#' >/dev/null || fail "the admin is given the old link"
wait "$refused"

kill "$tunnel"
eventually grep -q 'The tunnel has stopped' "$work/rink.log"
asks_no_stun_server() { on pc1 curl --silent http://127.0.0.1:27183/-/api/server | json_is '.stun == null and .link == ""'; }
eventually asks_no_stun_server
if admin invite | grep tunnel.test >/dev/null; then fail "the admin is given a link that leads nowhere"; fi
