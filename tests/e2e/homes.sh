# shellcheck shell=bash disable=SC2154
# A small internet inside the test's own namespaces: homes behind routers of several kinds, a STUN server, and a tunnel.
#
#   guest -- router --+-- 11.0.0.0/24 --+-- router -- host
#                     |                 |               |
#                   coturn            Caddy ------------+  10.99.0.0/24
#
# Caddy stands in for the tunnel. It ends TLS for any name.tunnel.test, reaches the server by a link that stands for
# the connection that a real tunnel makes from inside, and answers there as cloudflared's metrics port does.
# shellcheck disable=SC2034
tools+=(nft caddy curl turnserver)
# shellcheck source=/dev/null
source "$(dirname "${BASH_SOURCE[0]}")/network.sh"
unset {http,https,all,no}_proxy {HTTP,HTTPS,ALL,NO}_PROXY
# A link-local address would appear a second later, and Chromium gives up a page when the network changes.
without_ipv6() { [ ! -d /proc/sys/net/ipv6 ] || on "$1" sh -c 'echo 1 >/proc/sys/net/ipv6/conf/default/disable_ipv6'; }

printf '%s\n' '127.0.0.1 localhost' '11.0.0.250 stun.test' '11.0.0.251 first.tunnel.test second.tunnel.test' \
  '10.99.0.1 cloudflared' >"$work/hosts"
mount --bind "$work/hosts" /etc/hosts
add_hosts stun edge
plug wan stun 11.0.0.250/24
plug wan edge 11.0.0.251/24
plug tunnel edge 10.99.0.1/24
ip netns exec stun turnserver -n --stun-only --no-cli --no-tls --no-dtls --no-tcp --listening-ip 11.0.0.250 \
  --pidfile "$work/stun.pid" --db "$work/stun.db" --log-file stdout &>"$work/stun.log" &

# Arguments: a router, its outer and inner switches, and its kind. Like a real one, it drops what arrives unasked.
route_between() {
  local masquerade=masquerade blocked=
  [ "$4" != symmetric ] || masquerade='masquerade fully-random'
  [ "$4" != blocked ] || blocked='meta l4proto udp drop'
  on "$1" sh -c 'echo 1 >/proc/sys/net/ipv4/ip_forward'
  on "$1" nft -f - <<RULES || skip "this kernel has no NAT in nftables"
table ip router {
  chain input {
    type filter hook input priority 0
    iifname "$2" drop
  }
  chain forward {
    type filter hook forward priority 0; policy drop
    $blocked
    iifname "$3" accept
    ct state established accept
  }
  chain postrouting {
    type nat hook postrouting priority 100
    oifname "$2" $masquerade
  }
}
RULES
}

# Arguments: a number N, and usual, symmetric, double or blocked. The machine pcN is seen as 11.0.0.N.
add_home() {
  local n=$1 outside=wan
  add_hosts "pc$n" "box$n"
  without_ipv6 "pc$n"
  if [ "$2" = double ]; then
    outside=isp$n
    add_hosts "cgn$n"
    plug wan "cgn$n" "11.0.0.$n/24"
    plug "$outside" "cgn$n" 100.64.0.1/24
    route_between "cgn$n" wan "$outside" usual
    plug "$outside" "box$n" 100.64.0.2/24
    ip -n "box$n" route add default via 100.64.0.1
  else
    plug wan "box$n" "11.0.0.$n/24"
  fi
  plug "lan$n" "box$n" "192.168.$n.1/24"
  plug "lan$n" "pc$n" "192.168.$n.10/24"
  ip -n "pc$n" route add default via "192.168.$n.1"
  route_between "box$n" "$outside" "lan$n" "$2"
}

mkdir "$work/metrics"
name_tunnel() { printf '{"hostname":"%s"}' "$1" >"$work/metrics/quicktunnel"; }
export SSL_CERT_FILE=$work/caddy/pki/authorities/local/root.crt
export CURL_CA_BUNDLE=$SSL_CERT_FILE

# Argument: the number of the home that it leads to. Sets $tunnel.
start_tunnel() {
  ip -n "pc$1" link show tunnel &>/dev/null || plug tunnel "pc$1" "10.99.0.1$1/24"
  cat >"$work/Caddyfile" <<END
{
  admin off
  local_certs
  skip_install_trust
}
first.tunnel.test, second.tunnel.test, http://:8080 {
  log {
    output file $work/visits.json
  }
  reverse_proxy 10.99.0.1$1:27183
}
http://:20241 {
  root * $work/metrics
  file_server
}
END
  HOME=$work XDG_DATA_HOME=$work XDG_CONFIG_HOME=$work \
    ip netns exec edge caddy run --config "$work/Caddyfile" 2>"$work/caddy.log" &
  tunnel=$!
  eventually on edge curl --silent --output /dev/null https://first.tunnel.test/
}

# Argument: the host's number. Starts a server as Compose does, and its tunnel. Sets $link.
host_at() {
  home=pc$1
  name_tunnel first.tunnel.test
  serve_on "$home" rink --tunnel cloudflared --tunnel-stun stun.test --no-resume
  start_tunnel "$1"
  eventually grep -q 'Tunnel link' "$work/rink.log"
  eventually grep -qE 'The internet sees|is of no use' "$work/rink.log"
  link=$(grep -om1 'https://.*' "$work/rink.log")
}

admin() { on "$home" bankshot-server admin --data-dir "$work/rink" "$@"; }
is_listed() { admin list | grep "$1" >/dev/null; }

# Arguments: the guest's number, and a name. Sets $browser.
open_in_browser() {
  # Whoever runs the tests is root inside their namespace, and Chromium has no sandbox for root.
  HOME=$work ip netns exec "pc$1" chromium --headless --no-sandbox --remote-debugging-port=0 --ignore-certificate-errors \
    --use-angle=swiftshader --enable-unsafe-swiftshader --disable-component-update --log-level=3 --window-size=640,400 \
    --user-data-dir="$work/browser-$2" "${link/'#'/?name=$2#}" &>"$work/browser.log" &
  browser=$!
}
close_browser() { kill "$browser" && { wait "$browser" || true; }; }
