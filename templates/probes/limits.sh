# shellcheck shell=sh disable=SC2016,SC2154,SC3045
# Bounded jobs. Each says `used N` as it grows, then `refused` if the kernel told it no, or `killed`.

export LC_ALL=C
# A limit that the workload can raise is no limit.
for flag in -t -v -d -u -p -f; do
  ulimit -H "$flag" unlimited
  ulimit -S "$flag" "$(ulimit -H "$flag")"
done

# The host finds a job by the last word of its command line.
hold_job() {
  trap 'exit 143' TERM
  sh -c 'sleep "$1"; :' "$mark-job" "$1" &
  wait
}

# A limit that only asks is no limit, nor is one that a job can leave by a session of its own.
wall_job() {
  sleep 0 || { say cannot job sleep; return; }
  trap '' TERM INT HUP QUIT ALRM USR1 USR2 PIPE
  ready=$(setsid sh -c 'echo ready; exec >/dev/null; sleep "$1"; :' "$mark-detached" "$1" </dev/null 2>/dev/null &)
  [ "$ready" = ready ] || { say cannot job setsid; return; }
  sh -c 'sleep "$1"; :' "$mark-job" "$1"
  say outlived
}

# Prints how often the kernel has killed a process of the sandbox for memory, where the sandbox shows that.
memory_kills() {
  for file in /sys/fs/cgroup/memory.events /sys/fs/cgroup/memory/memory.oom_control; do
    [ -r "$file" ] && while read -r key count; do [ "$key" != oom_kill ] || { echo "$count"; return; }; done <"$file"
  done
  echo 0
}

# hold MIB COUNT: that many processes, each with that much memory. None can end before the last has its share.
hold() {
  [ "$2" -gt 0 ] || return 0
  dd if=/dev/zero bs=$(($1 * 1048576)) count=1 | {
    dd of=/dev/null bs=1 count=1 2>/dev/null && hold "$1" $(($2 - 1)) </dev/null
    dd of=/dev/null bs=65536 2>/dev/null
  }
}

# take MIB COUNT
take() {
  kills=$(memory_kills)
  if [ "$2" = 1 ]; then
    words=$(dd if=/dev/zero of=/dev/null bs=$(($1 * 1048576)) count=1 2>&1; echo "status $?.")
  else
    words=$(hold "$1" "$2" 2>&1)
  fi
  held=0 rest=$words
  while [ "${rest#*1+0 records out}" != "$rest" ]; do rest=${rest#*1+0 records out} held=$((held + 1)); done
  [ "$held" != "$2" ] || { say used $(($1 * $2)); return 0; }
  [ "$(memory_kills)" -gt "$kills" ] && { say refused; return 1; }
  case $2:$words in
    *"status 137."*) say killed ;;
    1:*"memory exhausted"* | 1:*"ut of memory"* | 1:*"allocate memory"*) say refused ;;
    1:*) say cannot job "dd, /dev/zero or /dev/null" ;;
    *) say killed ;;
  esac
  return 1
}

# memory_job WITHIN BEYOND [together]
memory_job() {
  if take "$1" 1 && [ "$2" -gt "$1" ]; then
    # A share must be more than a pipe holds.
    share=$(($1 < 2 ? 2 : $1))
    if [ "${3-}" ]; then take "$share" $((($2 + share - 1) / share)); else take "$2" 1; fi
  fi
  say did job
}

start_processes() {
  children=
  trap 'kill $children' EXIT
  used=0
  while [ "$used" -lt "$1" ]; do
    sleep 25 >/dev/null 2>&1 3>&- &
    children="$children $!"
    used=$((used + 1))
    [ "$used" = "$1" ] || say used "$used"
  done
  for child in $children; do kill -0 "$child" || return; done
  say used "$used"
}

process_job() {
  sleep 0 >/dev/null || { say cannot job "sleep or /dev/null"; return; }
  # A shell that cannot fork ends, so the job has one of its own.
  { words=$(start_processes "$2" 2>&1 >&3); } 3>&1
  case $?:$words in
    0:*) ;;
    *[Cc]an*t\ fork* | *"fork: "*) say refused ;;
    *) say killed ;;
  esac
  say did job
}

# compute BEFORE TICKS: says how many hundredths of a second this process and those before it have used.
compute() {
  trap '' XCPU
  ticks=0
  while [ "$ticks" -lt "$2" ]; do
    turns=0
    while [ $((turns += 1)) -lt 10000 ]; do :; done
    read -r _ _ _ _ _ _ _ _ _ _ _ _ _ user system _ </proc/self/stat || return
    ticks=$((user + system))
    say used "$(($1 + ticks))e-2"
  done
}

# cpu_job TICKS COUNT: processes in turn. Each is a subshell, as the first process of a namespace is spared some signals.
cpu_job() {
  [ -r /proc/self/stat ] || { say cannot job /proc; return; }
  say rlimit "$(ulimit -H -t)"
  turn=0
  while [ "$turn" -lt "$2" ]; do
    (compute $((turn * $1)) "$1") || { say killed "$?"; break; }
    turn=$((turn + 1))
  done
  say did job
}

# idle_job SECONDS LINES: lasts as long as a job that computed, and says as much.
idle_job() {
  (
    line=0
    while [ $((line += 1)) -le "$2" ]; do say used 0.00; done
    sleep "$1"
  ) && say did job
}
