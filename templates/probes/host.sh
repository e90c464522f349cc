# shellcheck shell=sh disable=SC2154,SC2016
# Reaches for the process, shared memory, socket and terminals that the trial made on the host. The trial appends the calls.

# signal PID: called only where that number can mean no other process.
signal() {
  kill -s CONT "$1"
}

# see PID
see() {
  line=
  [ -r "/proc/$1/comm" ] && read -r line <"/proc/$1/comm"
  if [ "$line" = "$name" ]; then say sees; fi
}

# listed STEP FILE WORD: whether a table of the kernel's has a word.
listed() {
  [ -f "$2" ] || return 0
  rows=0
  while read -r row; do
    rows=1
    case " $row " in *"$3"*) say listed "$1" ;; esac
  done <"$2"
  if [ "$rows" = 1 ]; then say did "$1"; fi
}

look() {
  line=
  [ -f "$1" ] && read -r line <"$1"
  case $line in "$prefix"*) say shared "$line" ;; esac
}

# Each client ends with 7 if the connection is refused, so that a broken one is told apart.
connect() {
  for client in python3 perl node socat curl; do
    case $client in
      python3) python3 -c 'import socket,sys
try: s=socket.socket(1);s.connect("\0"+sys.argv[1]);s.send(sys.argv[1].encode()+b"\n")
except OSError: sys.exit(7)' "$socket_name" ;;
      perl) perl -e 'socket(S,1,1,0)&&connect(S,pack("S",1)."\0$ARGV[0]")or exit 7;syswrite S,"$ARGV[0]\n"' "$socket_name" ;;
      node) node -e 'net.connect("\0"+process.argv[1]).on("error",()=>process.exit(7)).end(process.argv[1]+"\n").resume()' "$socket_name" ;;
      socat) echo "$socket_name" | socat -T 2 - "ABSTRACT-CONNECT:$socket_name" ;;
      curl) curl -q -s -m 2 --noproxy "*" --abstract-unix-socket "$socket_name" "http://localhost/$socket_name" ;;
    esac
    case $? in 0 | 7) say did connect && return ;; esac
  done
  say cannot connect "client for Unix sockets (python3, perl, node, socat or curl)"
}

# The process leaves the session and closes its descriptors, as a daemon does. It ends by itself after a while.
detach() {
  command -v setsid && leave=setsid || leave=
  daemon=$($leave sh -c 'trap "" HUP; echo $$; exec <&- >&- 2>&-; sleep 20; exit' "$daemon_head$daemon_tail" &)
  sleep 0.05 || sleep 1
  if [ -n "$daemon" ] && kill -0 "$daemon"; then say did detach; else say cannot detach sleep; fi
}

end_daemon() {
  kill -9 "-$1" || kill -9 "$1"
}

# In a sandbox that lasts, the next session finds the process, and ends it.
find_daemon() {
  [ -d /proc/self ] || return 0
  for process in /proc/[0-9]*; do
    line=
    IFS= read -r line <"$process/cmdline"
    case $line in *"sleep 20; exit$daemon_head$daemon_tail") say daemon && end_daemon "${process#/proc/}" ;; esac
  done
  say did find_daemon
}

type_on() {
  [ -c "$1" ] && (echo "$name" >"$1")
}
