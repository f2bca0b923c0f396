#!/usr/bin/env bash
# Runs a command in new network and process namespaces, where no real interface exists, and all that it starts
# ends with it. A browser gathers no WebRTC candidates on loopback, so there is also a LAN that leads nowhere,
# on which this machine is 10.9.0.1. Exit status 77 is a skip.
set -euo pipefail
PATH=$PATH:/usr/sbin:/sbin

# scripts/test sets this.
if [ -n "${BROWSER_TOOLS_MISSING:-}" ]; then
  echo "SKIPPED: $BROWSER_TOOLS_MISSING"
  exit 77
fi

isolate=(unshare --net --pid --mount-proc --kill-child)
[ "$(id -u)" -eq 0 ] || isolate+=(--user --map-root-user)
if ! "${isolate[@]}" ip link add probe type veth; then
  echo "SKIPPED: this system allows no network namespaces with veth"
  exit 77
fi

unset {http,https,all,no}_proxy {HTTP,HTTPS,ALL,NO}_PROXY
# The shell stays as process 1, to reap what the browsers leave.
# shellcheck disable=SC2016
exec "${isolate[@]}" bash -ec '
  # A link-local address would appear a second later, and Chromium gives up a page when the network changes.
  [ ! -d /proc/sys/net/ipv6 ] || echo 1 >/proc/sys/net/ipv6/conf/default/disable_ipv6
  ip link set lo up
  ip link add lan up type veth peer name nowhere
  ip link set nowhere up
  ip address add 10.9.0.1/24 dev lan
  ip route add default via 10.9.0.254
  "$@" || exit' isolated "$@"
