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

set -- boundary-sandbox "$@"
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

# The agent runs as the repository's owner, unless that is root.
user=$(stat -c %u:%g "$repository")
[ "${user%:*}" != 0 ] || user=65534:65534
name=boundary-sandbox-$$
# For gVisor, add --runtime runsc, and take `processes` out of boundary.yml: --pids-limit then counts gVisor's threads.
set -- timeout --foreground --signal KILL 4h \
  docker run --name "$name" --rm --interactive --init --pull never --network none --read-only --tmpfs /tmp:exec \
  --user "$user" --cap-drop all --security-opt no-new-privileges \
  --memory 8g --memory-swap 8g --pids-limit 1024 \
  --env HOME=/tmp --env ANTHROPIC_API_KEY \
  --volume "$repository:/workspace" --volume "$output:/output" --workdir /workspace \
  "$@"
[ "$hosts" = none ] || set -- node "$here/proxy.mjs" "$socket" "$hosts" "$@"

# Docker has no time limit of its own, and ending its client leaves the container running. So the container is removed.
trap 'docker rm --force "$name" >/dev/null 2>&1 || true; rm -f "$socket"' EXIT
trap 'exit 143' HUP INT TERM
"$@"
