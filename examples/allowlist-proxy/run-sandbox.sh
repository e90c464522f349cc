#!/bin/sh
# Usage: run-sandbox.sh REPOSITORY STORAGE SESSION HOST:PORT[,HOST:PORT...] COMMAND...
# SESSION is a new empty folder, which holds the proxy's socket.
set -eu
repository=$1 storage=$2 session=$3 allowed=$4
shift 4

# Inside, socat offers the socket as a port on the sandbox's own loopback, where every HTTP client can use it.
exec node "$(dirname "$0")/proxy.mjs" "$session/proxy.sock" "$allowed" \
  env -i bwrap --unshare-all --die-with-parent --new-session --cap-drop ALL --uid 1000 --gid 1000 \
  --setenv PATH /usr/local/bin:/usr/bin:/bin --setenv HOME /tmp \
  --setenv http_proxy http://127.0.0.1:3128 --setenv HTTPS_PROXY http://127.0.0.1:3128 \
  --ro-bind /usr /usr --symlink usr/bin /bin --symlink usr/lib /lib --symlink usr/lib64 /lib64 \
  --ro-bind-try /etc/ssl/certs /etc/ssl/certs --proc /proc --dev /dev --tmpfs /tmp \
  --ro-bind "$repository" /task/input \
  --bind "$storage" /task/output \
  --ro-bind "$session/proxy.sock" /run/proxy.sock \
  sh -c 'socat TCP-LISTEN:3128,bind=127.0.0.1,fork UNIX-CONNECT:/run/proxy.sock & exec "$@"' sh "$@"
