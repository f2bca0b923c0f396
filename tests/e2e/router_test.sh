# "Open to the internet" against miniupnpd on a router with NAT, and a friend who joins from outside.
tools=(nft miniupnpd)
source "$(dirname "$0")/network.sh"
browser_bots=$1/../tests/bin/browser-bots

# miniupnpd forwards nothing from a private or documentation address, so these look public.
add_hosts host sibling router friend
plug lan host 192.168.1.10/24
plug lan sibling 192.168.1.11/24
plug lan router 192.168.1.1/24
plug wan router 11.0.0.1/24
plug wan friend 11.0.0.2/24
for inside in host sibling; do ip -n $inside route add default via 192.168.1.1; done
on router sh -c 'echo 1 >/proc/sys/net/ipv4/ip_forward'
on router nft --check 'add table inet probe; add chain inet probe out { type nat hook postrouting priority 100; }' ||
  skip "this kernel has no NAT in nftables"
on router nft -f - <<'RULES' || fail "nftables refused the router's rules"
table inet filter {
  chain miniupnpd {}
  chain prerouting_miniupnpd {}
  chain postrouting_miniupnpd {}
  chain forward {
    type filter hook forward priority 0; policy drop
    iifname "lan" accept
    ct state established accept
    jump miniupnpd
  }
  chain prerouting {
    type nat hook prerouting priority -100
    jump prerouting_miniupnpd
  }
  chain postrouting {
    type nat hook postrouting priority 100
    jump postrouting_miniupnpd
    oifname "wan" masquerade
  }
}
RULES

# Takes the rule that says who may ask for which ports.
start_router() {
  cat >"$work/router.conf" <<CONFIG
ext_ifname=wan
listening_ip=lan
enable_natpmp=no
secure_mode=yes
uuid=00000000-0000-4000-8000-000000000001
$1
CONFIG
  : >"$work/router.log"
  ip netns exec router miniupnpd -d -f "$work/router.conf" -P "$work/router.pid" &>"$work/router.log" &
  router=$!
  eventually router_listens
}
router_listens() { [ -n "$(on router ss -Hlun 'sport = 1900')" ]; }
stop_router() { kill "$router" && wait "$router"; }
forwarded_ports() { on router nft list chain inet filter prerouting_miniupnpd | grep -c dnat || true; }

# Arguments: a host, and what its server must come to say.
expect_outcome() {
  serve_on "$1" "$1" --upnp
  eventually grep -qE 'No router|[Tt]he router|Your router' "$work/$1.log"
  grep -q "$2" "$work/$1.log" || fail "the server should have said '$2'"
}

join_from_outside() {
  eventually grep -q 'bankshot://11.0.0.1' "$work/$1.log"
  on friend bankshot-cli bots "$(grep -om1 'bankshot://11.0.0.1[^ "]*' "$work/$1.log")" --players 1 --seconds 1 >/dev/null ||
    fail "the friend could not join $1"
  for transport in webrtc websocket; do
    on friend "$browser_bots" "$transport" bots "$(grep -om1 'http://11.0.0.1[^ "]*' "$work/$1.log")" --players 1 \
      --seconds 0 >/dev/null || fail "the friend's browser could not join $1 by $transport"
  done
  grep -q '11.0.0.2.* joined' "$work/$1.log" || fail "the friend did not come from outside"
}

expect_outcome host "No router answered"
expect_refusal "No answer from 11.0.0.1 on UDP port 27183" on friend bankshot-server status 11.0.0.1
stop_server

start_router "deny 0-65535 0.0.0.0/0 0-65535"
expect_outcome host "refused.*forward UDP port 27183 to 192.168.1.10"
stop_server
stop_router

start_router "allow 1024-65535 192.168.1.0/24 1024-65535"
expect_outcome host "opened UDP port 27183 on 11.0.0.1"
first=$server
join_from_outside host
expect_outcome sibling "opened UDP port 27184 on 11.0.0.1"
join_from_outside sibling
[ "$(forwarded_ports)" = 4 ] || fail "the router should be forwarding two ports, in UDP and TCP"
stop_server
server=$first
stop_server
nothing_is_forwarded() { [ "$(forwarded_ports)" = 0 ]; }
eventually nothing_is_forwarded
stop_router

ip -n router address flush dev wan
ip -n router address add 100.64.0.5/24 dev wan
start_router "allow 1024-65535 192.168.1.0/24 1024-65535"
expect_outcome host "behind carrier NAT"
