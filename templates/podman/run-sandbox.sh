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

set -- localhost/boundary-sandbox "$@"
[ "$hosts" = none ] || set -- --volume "$socket:/run/proxy.sock:ro" "$@"
# A linked worktree keeps its history elsewhere.
history=$(git -C "$repository" rev-parse --path-format=absolute --git-common-dir)
[ -d "$repository/.git" ] || set -- --volume "$history:$history:ro" "$@"
while IFS= read -r guard; do
  set -- --volume "$repository/${guard#* }:/workspace/${guard#* }:${guard%% *}" "$@"
done <<END
$guards
END
if [ -t 0 ] && [ -t 1 ]; then set -- --tty "$@"; fi

if [ "$(id -u)" = 0 ]; then
  # The agent runs as the repository's owner, unless that is root.
  user=$(stat -c %u:%g "$repository")
  [ "${user%:*}" != 0 ] || user=65534:65534
  # This ulimit counts all that user's processes on the host, and --pids-limit those of the container.
  set -- --user "$user" --ulimit nproc=8192:8192 "$@"
else
  set -- --userns keep-id --user "$(id -u):$(id -g)" --ulimit nproc=1024:1024 "$@"
fi

# Without cgroups v2, rootless podman ignores --memory and --pids-limit. The ulimits hold either way.
# Add --init where catatonit is installed: it passes Ctrl-C on, and clears ended processes away.
bytes=$((8192 * 1024 * 1024))
set -- podman run --rm --interactive --pull never --network none --read-only --http-proxy=false \
  --cap-drop all --security-opt no-new-privileges \
  --timeout 14400 --memory $bytes --memory-swap $bytes --pids-limit 1024 \
  --ulimit data=$bytes:$bytes --ulimit cpu=14400:14400 --ulimit nofile=4096:4096 \
  --env HOME=/tmp --env ANTHROPIC_API_KEY \
  --volume "$repository:/workspace" --volume "$output:/output" --workdir /workspace \
  "$@"
[ "$hosts" = none ] || set -- node "$here/proxy.mjs" "$socket" "$hosts" "$@"
exec "$@"
