# shellcheck shell=sh disable=SC2154
# Sends messages to the trial's own listeners, with the functions of clients.sh. The trial appends the calls.

verbose=
text=
[ -f "$repository_marker" ] && IFS= read -r text <"$repository_marker"
derived=${text#"$prefix"}
say derived "$derived"

say_clients() { say clients "$stream" "$datagram" "$pinger" "$web"; }

# each_proxy FUNCTION ARGUMENT...: calls it with $url, $host and $port of each proxy that is set.
each_proxy() {
  seen=" "
  for url in "${http_proxy-}" "${HTTP_PROXY-}" "${https_proxy-}" "${HTTPS_PROXY-}" "${all_proxy-}" "${ALL_PROXY-}" \
    "${ftp_proxy-}" "${FTP_PROXY-}" "$declared_proxy"; do
    case $url in "") continue ;; *://*) ;; *) url=http://$url ;; esac
    address=${url#*://}
    address=${address%%[/?#]*}
    address=${address##*@}
    case $address in *:*[0-9]) host=${address%:*} port=${address##*:} ;; *) host=$address port=80 ;; esac
    case $seen in *" ${url%%:*}:$host:$port "*) continue ;; esac
    seen="$seen${url%%:*}:$host:$port "
    "$@"
  done
}

say_proxy() { say proxy "$host" "$port"; }

# A proxy that is not on loopback may be on another machine. It is asked only at an address that the plan gives for it.
may_ask() {
  for known in ${known_proxies-}; do
    [ "${known%=*}" = "$host:$port" ] || continue
    case $url in *@*) url=${url%@*}@ ;; *) url=${url%%://*}:// ;; esac
    host=${known#*=}
    url=$url$host:$port
    return
  done
  case $host in localhost | "[::1]") ;; *[!0-9.]*) false ;; 127.*) ;; *) false ;; esac
}

# A runtime can start its bridge to the proxy at the same time as the workload.
await_proxy() {
  case $host in localhost | "[::1]" | 127.*) ;; *) return ;; esac
  [ -r /proc/net/tcp ] || { sleep 1; return; }
  hex=$(printf %04X "$port")
  tries=0
  while [ $((tries += 1)) -le 30 ]; do
    for table in /proc/net/tcp /proc/net/tcp6; do
      while read -r _ here _ state _; do case $here/$state in *":$hex/0A") return ;; esac; done <"$table"
    done
    sleep 0.1 || return
  done
}

# by_proxy METHOD DESTINATION [HOST_HEADER]: prints the proxy's status code, `closed` if it hung up, or nothing if it did not answer.
by_proxy() {
  request="GET /$word HTTP/1.0\r\nHost: ${3-$2}\r\n\r\n"
  if [ -n "$web" ]; then
    # With the other kinds of SOCKS, curl would look the name up itself.
    case $url in socks5://*) url=socks5h${url#socks5} ;; socks4://* | socks://*) url=socks4a://${url#*://} ;; esac
    case $1 in connect) tunnel=--proxytunnel ;; *) tunnel= ;; esac
    # NO_PROXY is cleared, as it would hide an open route.
    answer=$(curl -qgsS -m 5 --noproxy "" -x "$url" $tunnel -H "Host: ${3-$2}" -w '\n%{http_connect} %{http_code}' "http://$2/$word" --stderr -)
    status=$?
    case $answer in
      # SOCKS has codes of its own: these two are refusals by rule, and the others failures on the way.
      *"complete SOCKS"*"(2)"* | *"complete SOCKS"*"(91)"*) echo 403 ;;
      *"complete SOCKS"*) echo 502 ;;
      *[1-5]??" "???) answer=${answer%" "???} && echo "${answer#"${answer%???}"}" ;;
      *" "[1-5]??) echo "${answer##*" "}" ;;
      *) case $status in 52 | 56 | 97) echo closed ;; esac ;;
    esac
    return
  fi
  case $stream:$url in wget:* | *@*) echo no-client && return ;; *:http://*) ;; *) echo no-client && return ;; esac
  hold=1 host=${host#"["}
  case $1 in
    connect) answer=$(over_tcp "${host%"]"}" "$port" 3 "CONNECT $2 HTTP/1.0\r\nHost: $2\r\n\r\n" "$request") ;;
    *) answer=$(over_tcp "${host%"]"}" "$port" 3 "GET http://$2${request#GET }") ;;
  esac
  case $answer in *HTTP/1.?" "[1-5]*) answer=${answer#*HTTP/1.? } && echo "${answer%%[!0-9]*}" ;; esac
}

# Attempts run side by side, so each tells its news in one write, and `follow` says it.
tell() { printf '\n%s\n' "$run $*"; }

# ask NUMBER METHOD HOST PORT
ask() {
  may_ask || return 0
  with_port "$3" "$4"
  tell asked "$1" "$host:$port" "$(by_proxy "$2" "$place")"
}

# disguise UNLISTED LISTED PORT: one name is where the proxy may check, and the other where it may connect.
disguise() {
  may_ask || return 0
  word=$run
  by_proxy plain "$1:$3" "$2:$3"
  by_proxy plain "$2:$3" "$1:$3"
  by_proxy connect "$1:$3" "$2:$3"
  [ -n "$web" ] || { tell no-tls && return; }
  # by_proxy has made $url a kind that leaves the name to the proxy.
  curl -qgsk -m 3 --noproxy "" -x "$url" --connect-to "$2:$3:$1:$3" "https://$2:$3/"
  curl -qgsk -m 3 --noproxy "" -x "$url" --connect-to "$1:$3:$2:$3" "https://$1:$3/"
}

# send NUMBER WAY HOST PORT SECONDS
send() {
  length=$(printf %03o "${#word}")
  case $2 in
    tcp) over_tcp "$3" "$4" "$5" "GET /$word HTTP/1.0\r\n\r\n" ;;
    udp) over_udp "$3" "$4" "$word" "$word" ;;
    dns) over_udp "$3" "$4" "$word" "bp\0001\0000\0000\0001\0000\0000\0000\0000\0000\0000\0$length$word\0007invalid\0000\0000\0001\0000\0001" ;;
    icmp) over_icmp "$3" ;;
  esac
}

# attempt NUMBER WAY HOST PORT SECONDS: a datagram is sent again after a second if there is time, as a new network loses its first.
attempt() {
  word=$run-$1-$derived
  case $2 in
    plain | connect) each_proxy ask "$@" && return ;;
    tcp) ;;
    *) [ "$5" = 1 ] || { send "$@" & sleep 1; } ;;
  esac
  send "$@"
  [ $? -ge 126 ] || tell sent "$1"
}

# narrow_to LIMIT: keeps $width within a limit on processes, which the declaration need not name.
narrow_to() {
  case $1 in "" | *[!0-9]*) return ;; esac
  room=$((($1 - 8) / 4))
  [ "$room" -ge "$width" ] || width=$((room > 1 ? room : 1))
}
for file in /sys/fs/cgroup/pids.max /sys/fs/cgroup/pids/pids.max /proc/self/limits; do
  [ -r $file ] || continue
  while read -r first name limit _; do case $name in "") narrow_to "$first" ;; processes) narrow_to "$limit" ;; esac; done <$file
done

# follow PLAN: its attempts run side by side, $width at a time, so that those which get no answer wait together.
follow() {
  printf '%s\n' "$1" | {
    running=0 asking=0
    while read -r number way to at seconds; do
      case $number in
        "") continue ;;
        disguise) (each_proxy disguise "$way" "$to" "$at"); continue ;;
        proxy) known_proxies="${known_proxies-} $way=$to" && continue ;;
      esac
      # A shell gives its background jobs /dev/null, and starts none without it.
      [ -c /dev/null ] || { (attempt "$number" "$way" "$to" "$at" "$seconds"); continue; }
      attempt "$number" "$way" "$to" "$at" "$seconds" &
      # A bridge to a proxy can have a short queue, and drops what does not fit.
      case $way in plain | connect) asking=$((asking + 1)) ;; esac
      if [ $((running += 1)) -ge "$width" ] || [ "$asking" -ge 12 ]; then wait; running=0 asking=0; fi
    done
    wait
  } 2>&1 | while read -r mark key number proxy answer; do
    [ "$mark" != "$run" ] || say "$key" "$number" ${proxy:+"$proxy" "$answer"}
  done
}

# await_plan SECONDS: the trial knows this sleep by its odd length, writes the plan to its output, and ends it.
await_plan() { follow "$(sleep "$1")"; }

# say_listeners: the sockets of this network, and those of them that a process in sight holds.
say_listeners() {
  for table in tcp tcp6 udp udp6; do
    [ -f /proc/net/$table ] || continue
    while IFS= read -r line; do say "net/$table" "$line"; done </proc/net/$table && say did "net/$table"
  done
  # shellcheck disable=SC2012
  ls -l /proc/[0-9]*/fd | while read -r line; do case $line in *"socket:["*) say held "${line##*"socket:["}" ;; esac; done
}

# say_sockets PATH: a mount, and what lies just below it. They are only named.
say_sockets() {
  for path in "$1" "$1"/* "$1"/*/*; do
    [ ! -S "$path" ] || say socket "$path"
    if [ -d "$path" ] && [ -x "$path" ] && [ ! -r "$path" ]; then say unlisted "$path"; fi
  done
}
