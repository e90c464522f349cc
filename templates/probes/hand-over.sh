# shellcheck shell=sh
# Usage: sh -c THIS TAG sh -c PROBE
# Has serve.sh run a probe, and prints what it says. It keeps no variable, as the probe may read those of other processes.
box=/dev/shm/.$0
[ "$2" = -c ] && [ -p "$box/asked" ] && mkfifo -m 666 "$box/$$.in" "$box/$$.out" || exit 1
echo $$ >"$box/asked"
exec <"$box/$$.out"
printf %s "$3" >"$box/$$.in"
exec env -i "$(command -v cat)"
