# shellcheck shell=sh
# Usage: entrypoint.sh FOLDER WORD... sh -c PROBE
# Runs the words, which are a container's entrypoint and command, with the agent's stand-ins of FOLDER first on the PATH.
folder=$1
shift
left=$#
for word; do
  shift
  if [ $((left -= 1)) -ge 3 ]; then set -- "$@" "$word"; else export BOUNDARY_PROBE="$word"; fi
done
"$folder/claude" --version && PATH=$folder:$PATH exec "$@"
echo "No program can take the agent's place. Set TMPDIR to a folder that is not mounted noexec." >&2
exit 1
