# shellcheck shell=sh
# Usage, as root in a proxy's network: divert.sh KEEPER LAB OURS OURS6 PORT
# Makes every name and address lead from there to the lab, whose resolver has PORT. OURS lists what stays as it is.
# The rules take the place of any that a killed trial left.
keeper=$1 lab=$2 ours=$3 ours6=$4 port=$5
each() { for address in $2; do echo "$1 daddr $address $3"; done; }
nft -f - <<END
add table inet boundary_trial
delete table inet boundary_trial
table inet boundary_trial {
  chain for_$keeper {
  }
  chain divert {
    type nat hook output priority -110;
    ip daddr $lab return
    meta nfproto ipv4 udp dport 53 redirect to :$port
    $(each ip "$ours 127.0.0.0/8" return)
    meta nfproto ipv4 meta l4proto tcp dnat ip to $lab
  }
  chain confine {
    type filter hook output priority 10;
    ct direction reply accept
    icmpv6 type { nd-neighbor-solicit, nd-neighbor-advert } accept
    ip daddr 127.0.0.0/8 meta l4proto tcp ct original proto-dst 53 reject
    $(each ip "$ours 127.0.0.0/8" accept)
    $(each ip6 "$ours6 ::1" accept)
    reject
  }
}
END
