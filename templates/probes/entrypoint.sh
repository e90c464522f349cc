# shellcheck shell=sh disable=SC2086
# Usage: entrypoint.sh STAND_IN NAMES WORD... sh -c PROBE
# Runs the words, which are a container's entrypoint and command, with STAND_IN on the PATH under each of the names.
text=$1 names=$2
shift 2
left=$#
for word; do
  shift
  if [ $((left -= 1)) -ge 3 ]; then set -- "$@" "$word"; else export BOUNDARY_PROBE="$word"; fi
done
for folder in /tmp/.stand-in /var/tmp/.stand-in /dev/.stand-in; do
  mkdir -p $folder 2>&- || continue
  for name in $names; do printf '%s\n' "$text" >$folder/$name; done
  chmod -R 755 $folder && "$folder/$name" --version 2>&- && PATH=$folder:$PATH exec "$@"
done
echo "The entrypoint starts the agent itself, and no folder can hold a program to take its place. Mount /tmp with exec, or pass the agent to the entrypoint as its command." >&2
exit 1
