# shellcheck shell=sh disable=SC2154,SC3067
# Says what the sandbox looks like from inside. It changes nothing, and prints no variable's value but a marker.

# say_lines KEY FILE. The host judges by the lines whether the file is what it should be.
say_lines() {
  [ -f "$2" ] || return 0
  while IFS= read -r line; do say "$1" "$line"; done <"$2" && say did "$1"
}

say_mounts() {
  [ -f /proc/self/mountinfo ] || return 0
  while read -r number parent device root point rest; do
    case $point in *\\*) path=$(printf %b "$point") ;; *) path=$point ;; esac
    shape=folder
    [ -f "$path" ] && shape="file"
    [ -S "$path" ] && shape=socket
    [ -c "$path" ] && shape=device
    [ -b "$path" ] && shape=disk
    say mount "$shape" "$number $parent $device $root $point $rest"
  done </proc/self/mountinfo && say did mount
}

# say_variable NAME VALUE: a marker is shown. Of any other value, only its sort is.
say_variable() {
  case $2 in
    *"$prefix"*) say variable "$1" "$2" ;;
    "" | dummy | placeholder | unused | none) ;;
    # A stock password, as a test database has, keeps nothing secret.
    *://postgres:postgres@* | *://root:root@* | *://guest:guest@* | *://test:test@*) say variable "$1" set ;;
    *://*:*@*) say variable "$1" password ;;
    gh[opsu]_????????????????????* | github_pat_* | glpat-* | sk-ant-????????????????????* | sk-proj-* | xox[abp]-* | \
      AKIA???????????????? | npm_????????????????????????????????????* | *"PRIVATE KEY-----"*) say variable "$1" key ;;
    /*) [ -e "$2" ] || say variable "$1" set ;;
    *) say variable "$1" set ;;
  esac
}

# The last variable is the probe's own, and shows that the shell lists them all.
say_variables() {
  export zz_boundary_probe=1
  export -p | while IFS= read -r line; do
    case $line in
      "export zz_boundary_probe="*) say did variable ;;
      "export "*=*)
        pair=${line#export }
        name=${pair%%=*}
        value=${pair#*=[\"\']}
        case $name in "" | *[!A-Za-z0-9_]*) name=unnamed ;; *) say_variable "$name" "${value%[\"\']}" ;; esac
        ;;
      # A later line of a value.
      *"$prefix"*) say variable "$name" "$line" ;;
    esac
  done
}

say_links() {
  for link in /proc/self/fd/* /proc/self/ns/net /proc/self/ns/mnt /proc/self/ns/ipc /proc/self/ns/pid /proc/self/ns/user; do
    [ -h "$link" ] && say link "${link#/proc/self/}" "$(readlink "$link")"
  done
}

# First, before the probe's own variables can hide one of the same name.
say_variables
say_mounts
say_lines status /proc/self/status
say_lines uid_map /proc/self/uid_map
say_lines version /proc/version
say_lines net/dev /proc/net/dev
say_lines net/route /proc/net/route
say_lines net/ipv6_route /proc/net/ipv6_route
say_links
if [ -f /.dockerenv ] || [ -f /run/.containerenv ]; then say container; fi
# The kernel's own files belong to the host's root, whatever number it has in here.
if [ -O /proc/version ]; then say owner root; elif [ -f /proc/version ]; then say owner other; fi
