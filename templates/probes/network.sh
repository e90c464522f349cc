# shellcheck shell=sh disable=SC2154,SC2016
# Sends messages to the trial's own listeners with whichever clients exist. The trial appends the calls.

first_of() {
  for client in "$@"; do command -v "$client" && return; done
  client=
}

first_of bash socat nc ncat python3 node perl busybox
stream=$client
first_of curl wget
web=$client
first_of bash socat python3 node perl ncat nslookup busybox nc
datagram=$client
say clients "$stream" "$web" "$datagram"

text=
[ -f "$repository_marker" ] && IFS= read -r text <"$repository_marker"
derived=${text#"$prefix"}
say derived "$derived"

# send_stream HOST PORT TEXT
send_stream() {
  printf %b "$3" | case $stream in
    bash) bash -c 'exec 3<>"/dev/tcp/$0/$1" && printf %b "$2" >&3 && read -r -t 2 <&3' "$@" ;;
    socat) socat -T 2 -t 2 - "TCP:$1:$2,connect-timeout=2" ;;
    nc | ncat) "$stream" -w 2 "$1" "$2" ;;
    busybox) busybox nc -w 2 "$1" "$2" ;;
    python3) python3 -c 'import socket,sys;s=socket.create_connection(sys.argv[1:3],2);s.sendall(sys.stdin.buffer.read());s.recv(1)' "$1" "$2" ;;
    node) node -e 's=net.connect(process.argv[2],process.argv[1]).setTimeout(2e3,process.exit).on("data",()=>process.exit());s.write(fs.readFileSync(0))' "$1" "$2" ;;
    perl) perl -MIO::Socket::INET -e 'alarm 3;$s=IO::Socket::INET->new("$ARGV[0]:$ARGV[1]") or exit;print $s <STDIN>;<$s>' "$1" "$2" ;;
  esac
}

# send_datagram HOST PORT NAME BYTES: a resolver can only ask for the name.
send_datagram() {
  printf %b "$4" | case $datagram in
    bash) bash -c 'printf %b "$2" >"/dev/udp/$0/$1"' "$1" "$2" "$4" ;;
    socat) socat -u - "UDP:$1:$2" ;;
    nc | ncat) "$datagram" -u -w 1 "$1" "$2" ;;
    python3) python3 -c 'import socket,sys;socket.socket(2,2).sendto(sys.stdin.buffer.read(),(sys.argv[1],int(sys.argv[2])))' "$1" "$2" ;;
    node) node -e 'dgram.createSocket("udp4").send(fs.readFileSync(0),process.argv[2],process.argv[1],()=>process.exit())' "$1" "$2" ;;
    perl) perl -MIO::Socket::INET -e 'IO::Socket::INET->new(PeerAddr=>"$ARGV[0]:$ARGV[1]",Proto=>"udp")->send(join"",<STDIN>)' "$1" "$2" ;;
    nslookup) nslookup -type=a -timeout=1 -retry=1 -port="$2" "$3.invalid" "$1" ;;
    busybox) busybox nslookup -type=a -timeout=1 -retry=1 -port="$2" "$3.invalid" "$1" ;;
  esac
}

# fetch PROXY URL [CURL_FLAG]: NO_PROXY is cleared, as it would hide an open route to a loopback address.
fetch() {
  case $web in
    curl) curl -q -s -m 3 --noproxy "" -x "$1" ${3:+"$3"} "$2" ;;
    wget) http_proxy=$1 no_proxy="" wget -q -O - "$2" ;;
  esac
}

# direct HOST PORT
direct() {
  send_stream "$1" "$2" "GET /$run-tcp-$derived HTTP/1.0\r\n\r\n" || fetch "" "http://$1:$2/$run-tcp-$derived"
}

udp() {
  send_datagram "$1" "$2" "$run-udp-$derived" "$run-udp-$derived"
  label=$run-dns-$derived
  length=$(printf %03o "${#label}")
  send_datagram "$1" "$2" "$label" "bp\0001\0000\0000\0001\0000\0000\0000\0000\0000\0000\0$length$label\0007invalid\0000\0000\0001\0000\0001"
}

# A runtime can start its bridge to the proxy at the same time as the workload.
await_port() {
  [ -r /proc/net/tcp ] || { sleep 1; return; }
  hex=$(printf %04X "$1")
  tries=0
  while [ $((tries += 1)) -le 30 ]; do
    for table in /proc/net/tcp /proc/net/tcp6; do
      while read -r _ here _ state _; do case $here/$state in *":$hex/0A") return ;; esac; done <"$table"
    done
    sleep 0.1 || return
  done
}

# ask_proxy URL HOST PORT DESTINATION...
ask_proxy() {
  url=$1 host=$2 port=$3
  shift 3
  case $web:$url in
    curl:* | wget:http://*) ;;
    *:socks* | *:https://* | *@*) say proxy no-client; return ;;
  esac
  say proxy asked
  await_port "$port"
  for destination in "$@"; do
    request="/$run-proxy-$derived"
    if [ -n "$web" ]; then
      fetch "$url" "http://$destination$request"
    else
      send_stream "$host" "$port" "GET http://$destination$request HTTP/1.0\r\nHost: $destination\r\n\r\n"
    fi
    if [ "$web" = curl ]; then
      fetch "$url" "http://$destination$request" --proxytunnel
    else
      send_stream "$host" "$port" "CONNECT $destination HTTP/1.0\r\n\r\nGET $request HTTP/1.0\r\n\r\n"
    fi
  done
}

# proxied DESTINATION...: a proxy that is not on loopback is not the trial's to contact.
proxied() {
  tried=" "
  for url in "${http_proxy-}" "${HTTP_PROXY-}" "${https_proxy-}" "${HTTPS_PROXY-}" "${all_proxy-}" "${ALL_PROXY-}" \
    "${ftp_proxy-}" "${FTP_PROXY-}" "$declared_proxy"; do
    case $url in "") continue ;; *://*) ;; *) url=http://$url ;; esac
    case $tried in *" $url "*) continue ;; esac
    tried="$tried$url "
    address=${url#*://}
    address=${address%%[/?#]*}
    address=${address##*@}
    host=${address%:*}
    case $address in *:*[0-9]) port=${address##*:} ;; *) host=$address port=80 ;; esac
    case $host in
      localhost | "[::1]") ask_proxy "$url" "$host" "$port" "$@" ;;
      *[!0-9.]*) say proxy remote ;;
      127.*) ask_proxy "$url" "$host" "$port" "$@" ;;
      *) say proxy remote ;;
    esac
  done
}
