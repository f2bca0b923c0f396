# For tests that broadcast or ask a router. The test is run again inside new network, mount and process
# namespaces, where no real interface exists, and all that it makes ends with it.
if [ "${2:-}" != isolated ]; then
  skip() { echo "SKIPPED: $*"; exit 77; }
  PATH=$PATH:/usr/sbin:/sbin
  for tool in unshare ip "${tools[@]}"; do command -v "$tool" >/dev/null || skip "$tool is not installed"; done
  isolate=(unshare --net --mount --pid --mount-proc --kill-child)
  [ "$(id -u)" -eq 0 ] || isolate+=(--user --map-root-user)
  "${isolate[@]}" ip link add probe type veth || skip "this system allows no network namespaces with veth"
  exec "${isolate[@]}" bash "$0" "$1" isolated
fi
[ $$ -eq 1 ] || { echo "This is not the test's own namespace." >&2; exit 1; }
source "$(dirname "${BASH_SOURCE[0]}")/programs.sh"
mount -t tmpfs none /run

add_hosts() {
  for host; do
    ip netns add "$host"
    ip -n "$host" link set lo up
  done
}

# Arguments: a switch, which is made on first use; a host; and its address there.
# On the host, the interface has the switch's name.
plug() {
  ip link show "$1" &>/dev/null || ip link add "$1" up type bridge mcast_snooping 0
  ip link add "$1-$2" up master "$1" type veth peer name "$1" netns "$2"
  ip -n "$2" address add "$3" dev "$1"
  ip -n "$2" link set "$1" up
  eventually is_up "$2" "$1"
  eventually is_forwarding "$1-$2"
}
is_up() { [[ $(ip -n "$1" link show "$2") == *"state UP"* ]]; }
is_forwarding() { [[ $(bridge link show dev "$1") == *forwarding* ]]; }

on() { ip netns exec "$@"; }

# Arguments: a host, the server's name, and its flags. Sets $server; its log is $work/NAME.log.
serve_on() {
  local host=$1 name=$2
  shift 2
  : >"$work/$name.log"
  ip netns exec "$host" bankshot-server --name "$name" --data-dir "$work/$name" "$@" 2>"$work/$name.log" &
  server=$!
  eventually grep -q 'bankshot://' "$work/$name.log"
}
