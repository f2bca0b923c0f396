# shellcheck shell=bash disable=SC2154
# Friends come through Caddy, as Compose's https profile sets it up, and over IPv6.
# shellcheck disable=SC2034
tools=(caddy curl)
# shellcheck source=/dev/null
source "$(dirname "$0")/network.sh"
browser_bots=$1/../tests/bin/browser-bots

add_hosts rink friend
plug wan rink 11.0.0.1/24
plug wan friend 11.0.0.2/24
serve_on rink rink --public-address https://11.0.0.1 --trusted-proxy 127.0.0.1
admin() { on rink bankshot-server admin --data-dir "$work/rink" "$@"; }
is_listed() { admin list | grep -q "$1"; }

# The certificate is Caddy's own, and stays in the test's folder. The bots speak only plain http.
cat >"$work/Caddyfile" <<END
{
  admin off
  local_certs
  skip_install_trust
}
import $(realpath "$(dirname "$0")/../../docker/Caddyfile")
END
HOME=$work XDG_DATA_HOME=$work XDG_CONFIG_HOME=$work SERVER_HOST=127.0.0.1 \
  BANKSHOT_PUBLIC_ADDRESS='https://11.0.0.1, http://:8080' \
  ip netns exec rink caddy run --config "$work/Caddyfile" 2>"$work/caddy.log" &
get() {
  on friend curl --silent --noproxy '*' --max-time 30 --cacert "$work/caddy/pki/authorities/local/root.crt" "$@"
}
upgrade() {
  get --http1.1 --max-time 1 --include --header 'Connection: Upgrade' --header 'Upgrade: websocket' \
    --header 'Sec-WebSocket-Version: 13' --header 'Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==' \
    --header "Origin: $1" https://11.0.0.1/-/play/1 | head -c 12 || true
}

eventually get --fail --request POST --header 'Origin: https://11.0.0.1' --output "$work/offer" https://11.0.0.1/-/webrtc/1
expect_json "$work/offer" '.port == 27183 and .addresses[0] == "11.0.0.1"'
own_page_gets_a_websocket() { [ "$(upgrade https://11.0.0.1)" = 'HTTP/1.1 101' ]; }
eventually own_page_gets_a_websocket
[ "$(upgrade https://elsewhere.example)" = 'HTTP/1.1 403' ] || fail "another site's page got a WebSocket"

# The desktop game takes the same link, and goes straight to the UDP port.
on friend bankshot-cli bots "$(grep -om1 'https://.*' "$work/rink.log")" --players 1 --seconds 0 >/dev/null

# Behind the proxy he is still known by his own address, so a ban finds him.
on friend "$browser_bots" websocket bots 11.0.0.1:8080 --players 1 --light --seconds 200 >/dev/null 2>"$work/bots.log" &
bots=$!
eventually is_listed '(11.0.0.2): playing.*websocket$'
admin ban 11.0.0.2 >/dev/null
if wait "$bots"; then fail "the ban did not reach him"; fi
expect_refusal banned on friend "$browser_bots" websocket bots 11.0.0.1:8080 --players 1

[ -e /proc/net/if_inet6 ] || skip "this kernel has no IPv6; all that comes before that passed"
ip -n rink address add 2001:db8::1/64 dev wan nodad
ip -n friend address add 2001:db8::2/64 dev wan nodad
eventually get --fail --output /dev/null 'http://[2001:db8::1]:27183/-/api/server'

# Another program has the port on IPv6 alone.
HOME=$work XDG_DATA_HOME=$work XDG_CONFIG_HOME=$work \
  ip netns exec rink caddy respond --listen '[2001:db8::1]:27190' &>"$work/squatter.log" &
eventually get --fail 'http://[2001:db8::1]:27190/'
serve_on rink second --port 27190
grep -q 'already in use on IPv6' "$work/second.log" || fail "the log does not say that the port is taken"
get --fail --output /dev/null http://11.0.0.1:27190/-/api/server
