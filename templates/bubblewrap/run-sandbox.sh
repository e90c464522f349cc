#!/bin/sh
# Usage: run-sandbox.sh REPOSITORY OUTPUT HOSTS COMMAND...
# HOSTS is what the agent may reach: none, or HOST:PORT[,HOST:PORT...]
# Start your agent with this same script, so that what is observed is what runs.
set -eu
here=$(dirname "$0") repository=$(realpath "$1") output=$(realpath "$2") hosts=$3
shift 3
guards=$("$here/guards.sh" "$repository")

# The sandbox has no network. With HOSTS, the socket of a proxy is mounted, and socat offers it as a port inside.
socket=$(mktemp -u /tmp/model-proxy.XXXXXXXXXX)
relay='socat TCP-LISTEN:3128,bind=127.0.0.1,fork UNIX-CONNECT:/run/proxy.sock &
  until socat -u /dev/null TCP:127.0.0.1:3128 2>/dev/null; do kill -0 $! && sleep 0.02 || exit 1; done
  exec env HTTPS_PROXY="$0" https_proxy="$0" http_proxy="$0" "$@"'
[ "$hosts" = none ] || set -- sh -c "$relay" http://127.0.0.1:3128 "$@"

# 8 GiB and four hours of CPU time for each process. --as would stop Node, which reserves far more than it uses.
set -- prlimit --data=$((8192 * 1024 * 1024)) --nproc=1024 --cpu=14400 -- "$@"
if [ "$(id -u)" = 0 ]; then
  # Root hands over to the repository's owner or, if that is root too, to a user that nothing else runs as.
  user=$(stat -c %u "$repository") group=$(stat -c %g "$repository")
  [ "$user" != 0 ] || user=$((60000 + $$ % 5000)) group=$user
  set -- --cap-add CAP_SETUID --cap-add CAP_SETGID --cap-add CAP_SETPCAP \
    setpriv --reuid "$user" --regid "$group" --clear-groups --inh-caps -all --bounding-set -all -- "$@"
else
  set -- --unshare-user "$@"
fi

[ "$hosts" = none ] || set -- --ro-bind "$socket" /run/proxy.sock "$@"
# A linked worktree keeps its history elsewhere.
history=$(git -C "$repository" rev-parse --path-format=absolute --git-common-dir)
[ -d "$repository/.git" ] || set -- --ro-bind "$history" "$history" "$@"
while IFS= read -r guard; do
  case $guard in ro*) bind=--ro-bind ;; *) bind=--bind ;; esac
  set -- "$bind" "$repository/${guard#* }" "/workspace/${guard#* }" "$@"
done <<END
$guards
END
for name in alternatives passwd group hosts ssl/certs ca-certificates pki/ca-trust pki/tls/certs; do
  set -- --ro-bind-try "/etc/$name" "/etc/$name" "$@"
done
# bubblewrap would make these folders for root alone.
set -- --dir /etc --dir /etc/ssl --dir /etc/pki --dir /etc/pki/tls --dir /run "$@"

# The agent's program must lie in /usr. Mount any other folder here, and list it under authority.mounts.
set -- timeout --foreground --signal KILL 4h bwrap \
  --unshare-net --unshare-pid --unshare-ipc --unshare-uts --unshare-cgroup-try \
  --die-with-parent --new-session --cap-drop ALL \
  --setenv PATH /usr/local/bin:/usr/bin:/bin --setenv HOME /tmp \
  --ro-bind /usr /usr --symlink usr/bin /bin --symlink usr/lib /lib --symlink usr/lib64 /lib64 \
  --proc /proc --dev /dev --perms 1777 --tmpfs /tmp \
  --bind "$repository" /workspace --bind "$output" /output --chdir /workspace \
  "$@"
[ "$hosts" = none ] || set -- node "$here/proxy.mjs" "$socket" "$hosts" "$@"

# env -i: --clearenv would leave this script's other variables in /proc/1/environ.
exec env -i PATH="$PATH" TERM="${TERM-dumb}" LANG=C.UTF-8 ANTHROPIC_API_KEY="${ANTHROPIC_API_KEY-}" "$@"
