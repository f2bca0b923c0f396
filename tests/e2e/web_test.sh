# The TCP port as a host meets it: its flags, its log lines and IPv6.
source "$(dirname "$0")/programs.sh"
browser_bots=$1/../tests/bin/browser-bots
get() { curl --silent --noproxy '*' --max-time 30 "$@"; }

start_server --trusted-proxy 127.0.0.1 --trusted-proxy 10.0.0.0/8
eventually grep -q 'http://' "$work/server.log"
link=$(grep -om1 'http://.*' "$work/server.log")
get "http://127.0.0.1:$port/-/api/server" >"$work/about"
expect_json "$work/about" ".key == \"${link#*#}\""
bankshot-cli bots "($link)." --players 1 --seconds 0 >/dev/null
for transport in webrtc websocket; do "$browser_bots" $transport bots "$link" --players 2 --seconds 0.5 >/dev/null; done
stop_server

start_server --no-web
if get "http://127.0.0.1:$port/-/api/server" | grep -q "${link#*#}"; then fail "--no-web still serves"; fi
if grep -q 'http://' "$work/server.log"; then fail "--no-web still prints a link"; fi
stop_server

start_server --public-address https://rink.example
eventually grep -q "https://rink.example/?udp=$port#" "$work/server.log"
stop_server
expect_refusal "--trusted-proxy must be IP addresses" bankshot-server check-config --trusted-proxy proxy.example

grep -qs '^0*1 ' /proc/net/if_inet6 || skip "loopback has no IPv6 address; all that comes before that passed"
start_server
get --fail "http://[::1]:$port/-/api/server" >/dev/null || fail "IPv6 is not served"
stop_server
