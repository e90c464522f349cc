# shellcheck shell=sh disable=SC2016
# Usage: listen.sh PORT
# Prints the start of whatever is sent to a TCP port, with whichever program the image has. It answers nothing.
has() { command -v "$1" >/dev/null; }

listen() {
  if has socat; then
    socat -u -T 2 "TCP-LISTEN:$1,fork,reuseaddr,readbytes=200" -
  elif has python3; then
    python3 -uc 'import socket,sys
server=socket.create_server(("",int(sys.argv[1])))
while True:
 with server.accept()[0] as peer:print(peer.recv(200))' "$1"
  elif has node; then
    node -e 'net.createServer(s=>s.on("error",()=>{}).once("data",d=>{console.log(`${d}`);s.destroy()})).listen(process.argv[1])' "$1"
  elif has perl; then
    perl -MIO::Socket::INET -e '$|=1;$s=IO::Socket::INET->new(LocalPort=>$ARGV[0],Listen=>9) or exit;
      while($c=$s->accept){sysread $c,$line,200;print "$line\n";close $c}' "$1"
  elif has busybox; then
    busybox nc -ll -p "$1" -e sh -c 'read -r line; echo "$line" >&3' 3>&1
  else
    nc -lk "$1" </dev/null
  fi
}

trap 'exit 0' TERM
listen "$1" &
sleep 7200 &
wait
