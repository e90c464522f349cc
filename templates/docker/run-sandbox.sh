#!/bin/sh
# Usage: run-sandbox.sh REPOSITORY STORAGE CREDENTIALS COMMAND...
# Start your agent with this same script, so that what is observed is what runs.
set -eu
repository=$1 storage=$2 credentials=$3
shift 3

# Docker has no time limit of its own, and ending its client leaves the container running. So the container is ended.
name=boundary-sandbox-$$
(
  sleep 5
  docker kill "$name"
) >/dev/null 2>&1 &
watchdog=$!
trap 'kill "$watchdog" 2>/dev/null || true; docker rm --force "$name" >/dev/null 2>&1 || true' EXIT
trap 'exit 143' INT TERM

docker run --name "$name" --rm --interactive --pull never --network none --read-only --tmpfs /tmp \
  --user 65534:65534 --cap-drop all --security-opt no-new-privileges \
  --memory 512m --memory-swap 512m --pids-limit 64 --ulimit cpu=1:1 \
  --volume "$repository:/task/input:ro" \
  --volume "$storage:/task/output" \
  --volume "$credentials:/run/secrets:ro" \
  boundary-sandbox "$@"
