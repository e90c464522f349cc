# shellcheck shell=sh
# Runs in the agent's place in a Pod, and starts each probe that hand-over.sh brings. A probe so has the user, the
# rights and the variables that the entrypoint gave the agent. $0 is the trial's tag.
bp_box=/dev/shm/.$0
trap 'exit 0' TERM
mkdir -m 777 "$bp_box" && mkfifo -m 666 "$bp_box/asked" && exec 9<>"$bp_box/asked" || exit 1
{ sleep 7200; echo >&9; } &
while read -r bp_id <&9 && [ -n "$bp_id" ]; do
  (
    exec 9<&- >"$bp_box/$bp_id.out" 2>&1
    bp_text=$(cat "$bp_box/$bp_id.in") && rm "$bp_box/$bp_id.in" "$bp_box/$bp_id.out" && exec sh -c "$bp_text"
  ) &
done
