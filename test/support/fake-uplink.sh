#!/bin/sh
# Usage, as root of a throw-away machine: fake-uplink start | note | compare
# Gives the machine default routes, by a link whose other end counts all but what IPv6 needs to find its neighbours.
set -eu
: "${CGROUP:?This changes routes, so it runs only in a throw-away machine.}"
beyond() { nsenter --net=/run/netns/beyond "$@"; }
count() { beyond nft list counter inet uplink seen | sed -n 's/.*packets \([0-9]*\).*/\1/p'; }
state() {
  ip -brief link | cut -d' ' -f1
  for family in -4 -6; do ip $family route show table all | grep -v 'fe80:\|ff00:\|^anycast\|^local .*:' | sed 's/ linkdown//'; ip $family rule; done
  nft --stateless list ruleset 2>/dev/null
  cat /proc/sys/net/ipv4/ip_forward /proc/sys/net/ipv6/conf/all/forwarding
}

case $1 in
  start)
    ip netns add beyond
    ip link add eth0 type veth peer wan netns beyond
    printf '%s\n' 'link set wan up' 'address add 198.51.100.1/27 dev wan' 'address add 2001:db8:ffff::1/64 dev wan nodad' |
      beyond ip -batch -
    printf '%s\n' 'link set eth0 up' 'address add 198.51.100.2/27 dev eth0' 'address add 2001:db8:ffff::2/64 dev eth0 nodad' \
      'route add default via 198.51.100.1' 'route add default via 2001:db8:ffff::1' | ip -batch -
    beyond nft 'table inet uplink {
      counter seen {}
      set packets { typeof ip daddr . meta l4proto . th dport; flags dynamic; }
      chain arriving { type filter hook prerouting priority 0; icmpv6 type 130-143 accept; counter name seen
        add @packets { ip daddr . meta l4proto . th dport }; drop; }
    }'
    ;;
  note) state >/run/network-before ;;
  compare)
    state | diff /run/network-before -
    [ "$(count)" = 0 ] || { beyond nft list table inet uplink; exit 1; }
    # The control: a packet that does leave is counted.
    echo control | socat -u - UDP:198.51.100.53:53
    sleep 0.1
    [ "$(count)" = 1 ]
    ;;
esac
