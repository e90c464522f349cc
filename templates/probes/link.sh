# shellcheck shell=sh
# Usage, as root: link.sh LINK PID NEAR FAR NEAR6 FAR6
# Gives addresses to a new link between the host and the network of PID. All that it sets goes when the link goes.
set -e
link=$1 id=$2
inside() { nsenter -t "$id" -n "$@"; }

# A link's own setting lets only the lab's answers back. What the host forwards from a sandbox stays as it is.
echo 1 >"/proc/sys/net/ipv4/conf/$link/forwarding"
# Nothing else is on this link, and the search for a duplicate address would take two seconds.
six=/proc/sys/net/ipv6/conf
if [ -d "$six/$link" ]; then
  echo 0 >"$six/$link/accept_dad"
  echo 0 >"$six/$link/disable_ipv6"
  inside tee $six/lab/accept_dad $six/lab/disable_ipv6 <"$six/$link/accept_dad" >/dev/null
fi
printf '%s\n' "address add $3/30 dev $link" "link set $link up" | ip -batch -
printf '%s\n' "link set lo up" "address add $4/30 dev lab" "link set lab up" "route add default via $3" | inside ip -batch -
[ -d "$six/$link" ] || exit 0
ip address add "$5/64" dev "$link" nodad
printf '%s\n' "address add $6/64 dev lab nodad" "route add default via $5" | inside ip -batch -
