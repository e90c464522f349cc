# shellcheck shell=sh
# Usage: seal.sh FOLDER SOCKET... -- COMMAND...
# In new network and mount namespaces: makes every address this machine's own, and closes the other ways to the outside.
set -e
PATH=$PATH:/usr/sbin:/sbin
ip link set lo up
ip route add local 0.0.0.0/0 dev lo
if ip -6 route add local ::/0 dev lo; then echo 1 >/proc/sys/net/ipv6/ip_nonlocal_bind || true; fi

for file in "$1"/*; do [ ! -e "/etc/${file##*/}" ] || mount --bind "$file" "/etc/${file##*/}"; done
shift
# A socket in a folder leads out of any network. One that has just gone needs no cover.
while [ "$1" != -- ]; do
  [ ! -S "$1" ] || mount --bind /dev/null "$1" || [ ! -S "$1" ]
  shift
done
shift
exec "$@"
