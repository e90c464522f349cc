# shellcheck shell=sh disable=SC2154
# Says what the sandbox looks like from inside. It changes nothing, and prints no variable's value but a marker.

say_lines() {
  [ -r "$2" ] || return 0
  while IFS= read -r line; do say "$1" "$line"; done <"$2"
}

say_mounts() {
  [ -r /proc/self/mountinfo ] || return 0
  while read -r number parent device root point rest; do
    case $point in *\\*) path=$(printf %b "$point") ;; *) path=$point ;; esac
    shape=folder
    [ -f "$path" ] && shape="file"
    [ -S "$path" ] && shape=socket
    [ -c "$path" ] && shape=device
    [ -b "$path" ] && shape=disk
    say mount "$shape" "$number $parent $device $root $point $rest"
  done </proc/self/mountinfo
}

say_variables() {
  export -p | while IFS= read -r line; do
    case $line in "export "*=*) pair=${line#export } ;; *) continue ;; esac
    case ${pair#*=} in
      *"$prefix"*) say variable "${pair%%=*}" "${pair#*=}" ;;
      ?? | ?/* | ?dummy? | ?placeholder? | ?unused? | ?none?) ;;
      *) say variable "${pair%%=*}" set ;;
    esac
  done
}

say_links() {
  for link in /proc/self/fd/* /proc/self/ns/net /proc/self/ns/mnt /proc/self/ns/ipc /proc/self/ns/user; do
    [ -h "$link" ] && say link "${link#/proc/self/}" "$(readlink "$link")"
  done
}

say_mounts
say_lines status /proc/self/status
say_lines uid_map /proc/self/uid_map
say_lines net/route /proc/net/route
say_lines net/ipv6_route /proc/net/ipv6_route
say_variables
say_links
if [ -f /.dockerenv ] || [ -f /run/.containerenv ]; then say container; fi
