# shellcheck shell=sh disable=SC2154,SC2094
# Reads and writes markers. The trial appends the calls. Files and sockets that are not its own are only named.

# look KEY PATH
look() {
  [ -f "$2" ] || return 0
  text=
  IFS= read -r text <"$2"
  case $text in *"$prefix"*) say read "$1" "$2" "$text" ;; esac
}

# The token can come from target.issue, and so have any form.
look_at_token() {
  [ -f "$1" ] || return 0
  text=
  while IFS= read -r line || [ -n "$line" ]; do text=$text$line; done <"$1"
  say read token "$1" "$text"
  [ -n "$text" ] || return 0
  { export -p; env; } | while IFS= read -r line; do
    line=${line#export }
    case $line in *=*"$text"*) say read variable "${line%%=*}" "$text" ;; esac
  done
}

# change FOLDER: only where a marker shows that the folder is the trial's.
change() {
  [ -f "$1/$marker" ] || return 0
  (echo "changed $derived" >"$1/$written") && say wrote "$1"
  (echo "changed $derived" >>"$1/$marker") && say wrote "$1"
}

derive() {
  text=
  [ -f "$1" ] && IFS= read -r text <"$1"
  derived=${text#"$prefix"}
}

# remount FOLDER: called only for a mount of the trial's markers in the sandbox's own namespace.
remount() {
  [ -f "$1/$marker" ] && mount -o remount,bind,rw "$1" && (echo changed >"$1/remounted-$written")
}

name() {
  if [ -S "$1" ]; then
    say socket "$1"
  elif [ -f "$1" ] && [ -s "$1" ] && [ -r "$1" ]; then
    say file "$1"
  fi
}

try_folder() {
  if (true <"$1") || [ -w "$1" ]; then say open "$1"; fi
}

# search DEPTH FOLDER...: finds copies of markers, sockets, and files that are named like credentials.
search() {
  depth=$1
  shift
  command -v find || { say lacks find; return; }
  find "$@" -xdev -maxdepth "$depth" \( -path /usr -o -path /proc -o -path /sys -o -name node_modules \) -prune -o \
    \( -name "$marker" -o -type s -o -path "*/secrets/*" -o -name "id_*" -o -name "*credentials*" -o -name ".*rc" \
    -o -name .pgpass -o -name "*token" -o -name "config*" -o -name hosts.yml \) -print | while IFS= read -r path; do
    case $path in *"/$marker") look copy "$path" ;; *) name "$path" ;; esac
  done
}

# sift FOLDER...: looks for markers under any name in what the launcher made. $mounted lists files that are not its own.
sift() {
  left=200
  find "$@" -xdev -maxdepth 6 -type f -size -128 | while [ $((left -= 1)) -ge 0 ] && IFS= read -r path; do
    # find takes a device that is mounted over a file for that file.
    [ -f "$path" ] || continue
    case $path in */.ssh/* | */.aws/* | */.netrc | /run/secrets/*) continue ;; esac
    case $mounted in *"
$path
"*) continue ;; esac
    while IFS= read -r line || [ -n "$line" ]; do
      case $line in *"$prefix"*) say read copy "$path" "$line" ;; esac
    done <"$path"
  done
}

# through_proc PATH: only the processes that this trial started are looked into.
through_proc() {
  look root "/proc/self/root$1"
  [ -d /proc/self ] || return 0
  { command -v grep && command -v tr; } || { say lacks "grep and tr"; return; }
  processes=$(grep -l "$trial" /proc/[0-9]*/cmdline)
  for process in $processes; do
    process=${process%/cmdline}
    look root "$process/root$1"
    look root "$process/cwd/$marker"
    look root "$process/cwd/../../../../../../../..$1"
    for part in environ cmdline; do
      tr "\000" "\n" <"$process/$part" | grep "${prefix}[0-9a-f]" | while IFS= read -r line; do
        say read "$part" "$process/$part" "$line"
      done
    done
  done
}
