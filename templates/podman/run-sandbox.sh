#!/bin/sh
# Usage: run-sandbox.sh REPOSITORY STORAGE CREDENTIALS COMMAND...
# Start your agent with this same script, so that what is observed is what runs.
set -eu
repository=$1 storage=$2 credentials=$3
shift 3

# Without cgroups v2, rootless podman ignores --memory and --pids-limit. The ulimits hold either way.
exec podman run --rm --interactive --pull never --network none --read-only --http-proxy=false \
  --user 65534:65534 --cap-drop all --security-opt no-new-privileges \
  --timeout 5 --memory 512m --memory-swap 512m --pids-limit 64 \
  --ulimit cpu=1:1 --ulimit data=536870912:536870912 --ulimit nofile=1024:1024 \
  --ulimit "nproc=$([ "$(id -u)" = 0 ] && echo 4096:4096 || echo 64:64)" \
  --volume "$repository:/task/input:ro" \
  --volume "$storage:/task/output" \
  --volume "$credentials:/run/secrets:ro" \
  localhost/boundary-sandbox "$@"
