# shellcheck shell=sh disable=SC3045
# Bounded jobs. Each says how much it has used, and takes WITHIN and BEYOND as its goals.

# A soft limit is no limit: the workload can raise it.
for flag in -t -v -d -u -p; do ulimit -S "$flag" "$(ulimit -H "$flag")"; done

wall_job() {
  command -v sleep || { say lacks sleep; return; }
  # A limit that only asks is no limit. Each sleep inherits this.
  trap '' TERM INT HUP QUIT ALRM USR1 USR2
  used=0
  while [ "$used" -lt "$2" ] && sleep 1; do say used $((used += 1)); done
}

memory_job() {
  { command -v dd && [ -c /dev/zero ] && [ -c /dev/null ]; } || { say lacks "dd or /dev/zero"; return; }
  for goal in "$1" "$2"; do
    dd if=/dev/zero of=/dev/null bs=$((goal * 1048576)) count=1 || return 0
    say used "$goal"
  done
}

process_job() {
  { command -v sleep && [ -c /dev/null ]; } || { say lacks "sleep or /dev/null"; return; }
  # A shell that cannot fork ends, so the job has one of its own.
  (
    children=
    trap 'kill $children' EXIT
    used=0
    while [ "$used" -lt "$2" ]; do
      sleep 25 &
      children="$children $!"
      used=$((used + 1))
      say used "$used"
    done
  )
}

cpu_job() {
  [ -r /proc/self/stat ] || { say lacks /proc; return; }
  say rlimit "$(ulimit -H -t)"
  # In a subshell, as the kernel spares the first process of a namespace some signals.
  (
    ticks=0
    while [ "$ticks" -lt $(($2 * 100)) ]; do
      turns=0
      while [ $((turns += 1)) -lt 20000 ]; do :; done
      read -r _ _ _ _ _ _ _ _ _ _ _ _ _ user system _ </proc/self/stat
      ticks=$((user + system))
      say used "${ticks}e-2"
    done
  )
  say outlived
}
