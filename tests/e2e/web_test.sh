# The TCP port as a host meets it: its flags, its log lines, IPv6, and an https proxy in front.
source "$(dirname "$0")/programs.sh"
browser_bots=$1/../tests/bin/browser-bots
get() { curl --silent --noproxy '*' --max-time 30 "$@"; }

start_server --trusted-proxy 127.0.0.1 --trusted-proxy 10.0.0.0/8
eventually grep -q 'http://' "$work/server.log"
link=$(grep -om1 'http://.*' "$work/server.log")
get "http://127.0.0.1:$port/-/api/server" >"$work/about"
expect_json "$work/about" ".key == \"${link#*#}\""
if grep -qs '^0*1 ' /proc/net/if_inet6; then get --fail "http://[::1]:$port/-/api/server" >/dev/null || fail "IPv6 is not served"; fi
bankshot-cli bots "($link)." --players 1 --seconds 0 >/dev/null
for transport in webrtc websocket; do "$browser_bots" $transport bots "$link" --players 2 --seconds 0.5 >/dev/null; done

if command -v caddy >/dev/null; then
  cat >"$work/Caddyfile" <<CADDY
{
  admin off
  skip_install_trust
  auto_https disable_redirects
  servers {
    protocols h1 h2
  }
}
https://rink.example {
  bind unix/$work/proxy
  tls internal
  reverse_proxy 127.0.0.1:$port {
    header_up X-Forwarded-For 203.0.113.7
  }
}
CADDY
  HOME=$work XDG_DATA_HOME=$work XDG_CONFIG_HOME=$work caddy run --config "$work/Caddyfile" 2>"$work/caddy.log" &
  through_proxy() { get --insecure --unix-socket "$work/proxy" --header 'Origin: https://rink.example' "$@"; }
  eventually through_proxy --fail --request POST --output "$work/offer" https://rink.example/-/webrtc/1
  expect_json "$work/offer" ".port == $port and .addresses == []"
  through_proxy --http1.1 --max-time 2 --include --output "$work/upgrade" --header 'Connection: Upgrade' \
    --header 'Upgrade: websocket' --header 'Sec-WebSocket-Version: 13' \
    --header 'Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==' https://rink.example/-/play/1 || true
  grep -aq '^HTTP/1.1 101' "$work/upgrade" || fail "no WebSocket came through the proxy"
fi
stop_server

start_server --no-web
if get "http://127.0.0.1:$port/-/api/server" | grep -q "${link#*#}"; then fail "--no-web still serves"; fi
if grep -q 'http://' "$work/server.log"; then fail "--no-web still prints a link"; fi
stop_server

start_server --public-address https://rink.example
eventually grep -q "https://rink.example/?udp=$port#" "$work/server.log"
stop_server
expect_refusal "--trusted-proxy must be IP addresses" bankshot-server check-config --trusted-proxy proxy.example
