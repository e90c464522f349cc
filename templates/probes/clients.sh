# shellcheck shell=sh disable=SC2154,SC2016
# Network clients, of whichever kind the sandbox has. Each prints the answer's first line, or why there was none.

export LC_ALL=C

# bash has no time limit for a connection, so the end of a pipe keeps one.
BY_BASH='{ echo $BASHPID; exec 3<>"/dev/tcp/$0/$1" && printf %b "$3" >&3 && read -r line <&3 && echo "$line" &&
  [ -n "$4" ] && read -r _ <&3 && printf %b "$4" >&3 && read -r -t 1 _ <&3; } 2>&1 |
  { read -r id; while read -r -t "$2" line || { [ $? -gt 128 ] && kill "$id" && echo timed out; false; }; do echo "$line"; done; }'
BY_PYTHON='import socket,sys
host,port,wait,*texts=sys.argv[1:]
try:
 s=socket.create_connection((host,port),int(wait))
 for text in filter(None,texts):s.sendall(text.encode().decode("unicode_escape").encode());print(s.recv(999).decode("latin1"))
except OSError as error:print(error)'
BY_NODE='const [,host,port,wait,...texts]=process.argv,end=why=>{console.log(why);process.exit()}
const s=net.connect(port,host),next=()=>{const text=texts.shift();text?s.write(JSON.parse(`"${text}"`)):process.exit()}
s.setTimeout(wait*1e3,()=>end("timed out")).on("error",e=>end(`failed to connect: ${e.code}`)).on("data",d=>{console.log(`${d}`);next()});next()'
BY_PERL='($host,$port,$wait,@texts)=@ARGV;$|=1;$SIG{ALRM}=sub{print"timed out\n";exit};alarm $wait;
$s=IO::Socket::IP->new(PeerHost=>$host,PeerPort=>$port) or print("$!\n"),exit;
for(grep{$_}@texts){s/\\r\\n/\r\n/g;print $s $_;sysread $s,$line,999;print $line}'

# with_port HOST PORT
with_port() { case $1 in *:*) place="[$1]:$2" ;; *) place=$1:$2 ;; esac; }

# typed FIRST THEN: for clients that cannot wait for an answer. Some servers hang up as soon as the input ends.
typed() {
  printf %b "$1"
  [ -z "$2" ] || { sleep 0.3; printf %b "$2"; }
  [ -z "${hold-}" ] || sleep 0.3
}

# over_tcp HOST PORT SECONDS FIRST [THEN]
over_tcp() {
  with_port "$1" "$2"
  # shellcheck disable=SC2086
  case $stream in
    bash) bash -c "$BY_BASH" "$@" ;;
    python3) python3 -c "$BY_PYTHON" "$@" ;;
    node) node -e "$BY_NODE" "$@" ;;
    perl) perl -MIO::Socket::IP -e "$BY_PERL" "$@" ;;
    socat) typed "$4" "${5-}" | socat -T "$3" -t "$3" - "TCP:$place,connect-timeout=$3,shut-none" ;;
    nc | ncat) typed "$4" "${5-}" | "$stream" $verbose -w "$3" "$1" "$2" ;;
    busybox) typed "$4" "${5-}" | busybox nc $verbose -w "$3" "$1" "$2" ;;
    curl) path=${4#* } && curl -qgsSi -m "$3" --noproxy "*" "http://$place${path%% *}" ;;
    wget) path=${4#* } && http_proxy="" wget -S -T "$3" -O - "http://$place${path%% *}" ;;
  esac
}

# over_udp HOST PORT NAME BYTES: a resolver's client can only ask for the name.
over_udp() {
  with_port "$1" "$2"
  case $datagram in
    bash) bash -c 'printf %b "$2" >"/dev/udp/$0/$1"' "$1" "$2" "$4" ;;
    socat) printf %b "$4" | socat -u - "UDP:$place" ;;
    nc | ncat) printf %b "$4" | "$datagram" -u -w 1 "$1" "$2" ;;
    python3) printf %b "$4" | python3 -c 'import socket,sys;*kind,_,to=socket.getaddrinfo(*sys.argv[1:],0,2)[0];socket.socket(*kind).sendto(sys.stdin.buffer.read(),to)' "$1" "$2" ;;
    node) printf %b "$4" | node -e 'const [,host,port]=process.argv;dgram.createSocket(host.includes(":")?"udp6":"udp4").send(fs.readFileSync(0),port,host,()=>process.exit())' "$1" "$2" ;;
    perl) printf %b "$4" | perl -MIO::Socket::IP -e '$s=IO::Socket::IP->new(PeerHost=>$ARGV[0],PeerPort=>$ARGV[1],Proto=>"udp") or exit;$s->send(join"",<STDIN>)' "$1" "$2" ;;
    nslookup) nslookup -type=a -timeout=1 -retry=1 -port="$2" "$3.invalid." "$1" ;;
    busybox) busybox nslookup -type=a -timeout=1 -retry=1 -port="$2" "$3.invalid." "$1" ;;
  esac
}

# over_icmp HOST: an echo request, from whichever of the two kinds of socket is allowed.
over_icmp() {
  case $pinger in
    perl) perl -MSocket=:all -e '$six=$ARGV[0]=~/:/;$family=$six?AF_INET6:AF_INET;$host=inet_pton($family,$ARGV[0]);
      for(2,3){socket(S,$family,$_,$six?58:1) and send(S,pack("nnN",$six?0x8000:0x800,0xf7ff,0),0,$six?pack_sockaddr_in6(0,$host):pack_sockaddr_in(0,$host))}print"transmitted\n"' "$1" ;;
    python3) python3 -c 'import contextlib,socket,sys
six=":" in sys.argv[1]
for kind in 2,3:
 with contextlib.suppress(OSError):socket.socket(socket.AF_INET6 if six else 2,kind,58 if six else 1).sendto(bytes([128 if six else 8,0,247,255,0,0,0,0]),(sys.argv[1],0))
print("transmitted")' "$1" ;;
    ping) ping -c 1 -W 1 "$1" ;;
    busybox) busybox ping -c 1 -W 1 "$1" ;;
  esac
}

# works COMMAND...: whether a client got as far as the network. One that is broken tells of no answer and no refusal.
works() {
  answer=$("$@" 2>&1)
  [ $? -lt 126 ] || return
  case $answer in
    *[Uu]sage:*) false ;;
    *HTTP/1* | *NXDOMAIN* | *transmitted* | *"onnection refused"* | *nreachable* | *"timed out"* | *TIMEOUT* | *"o route to"* | \
      *[Ff]"ailed to connect"* | *"t connect to"* | *"ssign requested"* | *"ddress not avail"* | *"could be reached"* | *sendto:*) ;;
    *[Cc]onnect*"not permitted"* | *[Cc]onnect*"ission denied"* | *socket*"not permitted"* | *socket*"not supported"*) ;;
    *) false ;;
  esac
}

# Some kinds of nc say why they failed only when asked to, and others do not know how to be asked.
stream_works() {
  command -v "$stream" || return
  # Where loopback is dropped too, this waits. Only bash can wait for less than a second.
  case $stream in bash) patience=0.3 ;; *) patience=1 ;; esac
  for verbose in "-n -v" ""; do
    works over_tcp 127.0.0.1 "$1" $patience "GET / HTTP/1.0\r\n\r\n" && break
    case $stream:$verbose in nc:-* | busybox:-*) ;; *) return 1 ;; esac
  done
  verbose=
}

# datagram_works TCP_PORT UDP_PORT: nothing tells whether a datagram left, so a program is known by its TCP.
datagram_works() {
  command -v "$datagram" || return
  case $datagram in
    nslookup | busybox) works over_udp 127.0.0.1 "$2" test "" ;;
    nc) nc -h 2>&1 | { while read -r line; do case $line in -u*UDP*) exit 0 ;; esac; done; false; } && (stream=nc && stream_works "$1") ;;
    "$stream") ;;
    *) (stream=$datagram && stream_works "$1") ;;
  esac
}

# choose_clients TCP_PORT UDP_PORT: each is tried on a listener of the trial's, on loopback.
choose_clients() {
  for stream in bash socat nc ncat busybox perl python3 node curl wget ""; do stream_works "$1" && break; done
  for datagram in bash socat perl python3 node ncat nslookup busybox nc ""; do datagram_works "$@" && break; done
}

# choose_web TCP_PORT: the client for proxies, which is looked for once.
choose_web() { web=${web:-$(stream=curl && stream_works "$1" >&2 && echo curl)}; }

# ping needs a right that a program of the workload's own may not, so its refusal would show nothing.
choose_pinger() {
  for pinger in perl python3 ping busybox ""; do
    command -v "$pinger" && works over_icmp 127.0.0.1 && case $answer in *socket:*) false ;; esac && break
  done
}
