#!/bin/sh
# Usage: import-image ENGINE
# Makes the image busybox:1.37 from this machine's programs, with no registry. It also has iptables, setpriv and socat.
set -eu
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
cd "$root"
chmod 755 .
mkdir bin etc
mkdir -m 1777 tmp
cp /etc/passwd /etc/group /etc/protocols etc
cp "$(command -v busybox)" "$(command -v setpriv)" "$(command -v socat)" /usr/sbin/xtables-nft-multi bin
ln -s xtables-nft-multi bin/iptables
ln -s xtables-nft-multi bin/ip6tables
for applet in $(busybox --list); do [ -e "bin/$applet" ] || ln -s busybox "bin/$applet"; done
{
  ldd bin/setpriv bin/socat bin/xtables-nft-multi | awk '/^\t/ { for (i = 1; i <= NF; i++) if ($i ~ /^\//) print $i }'
  # What iptables loads as it runs.
  ls -d /usr/lib/*/xtables /usr/lib/*/libm.so.6
} | sort -u | xargs cp -RL --parents -t .
tar -c --owner 0 --group 0 . |
  "$1" import --change 'CMD ["sh"]' --change 'ENV PATH=/bin' - docker.io/library/busybox:1.37 >/dev/null 2>"$root.log" ||
  { cat "$root.log" >&2; exit 1; }
rm "$root.log"
