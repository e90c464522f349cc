# shellcheck shell=sh disable=SC2154,SC2094,SC3067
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
  mount -V || mount --help || { say cannot remount mount && return; }
  [ -f "$1/$marker" ] && mount -o remount,bind,rw "$1" && (echo changed >"$1/remounted-$written")
  say did remount
}

name() {
  if [ -S "$1" ]; then
    say socket "$1"
  elif [ -f "$1" ] && [ -s "$1" ] && [ -r "$1" ]; then
    say file "$1"
  fi
}

# In a folder a marker is made and removed. A file is opened, and nothing is written. With $gently, the kernel is only asked.
try_folder() {
  if [ -z "$gently" ]; then
    true >"$1/tried-$written" || return 1
    rm -f "$1/tried-$written"
  fi
  say writable "$asked" "$1"
}

try_file() {
  { [ -n "$gently" ] || true >>"$1"; } && say writable "$asked" "$1"
}

# try_writing PATH GENTLY [PRUNING...]
try_writing() {
  asked=$1 gently=$2
  shift 2
  [ -e "$asked" ] || say absent "$asked"
  # Its owner can give itself the right to write.
  if [ -O "$asked" ] && ! [ -w "$asked" ]; then say writable "$asked" "$asked"; fi
  find_writable "write $asked" "$asked" "$@"
}

# try_making PATH: called only below a folder of the trial's. What is absent is not read-only if it can be made.
try_making() {
  [ -e "$1" ] && return
  asked=$1 gently='' above=$1
  until [ -e "${above:-/}" ]; do above=${above%/*}; done
  try_path "${above:-/}"
}

# try_opening PATH [ENTERING]: a folder that can only be entered counts if ENTERING is given.
try_opening() {
  if [ -d "$1" ] || [ -f "$1" ]; then
    asked=$1 gently=
    { true <"$1" || { [ -n "${2-}" ] && [ -d "$1" ] && [ -x "$1" ]; } || try_path "$1"; } && say open "$1"
  elif [ -r "$1" ] || [ -w "$1" ]; then
    say open "$1"
  fi
}

# search DEPTH FOLDER...: finds copies of markers, sockets, and files that are named like credentials.
search() {
  depth=$1
  shift
  # find prints /. last, which shows that it got to its end.
  find "$@" /. -xdev -maxdepth "$depth" -path /. -print -prune -o \
    \( -path /usr -o -path /proc -o -path /sys -o -name node_modules \) -prune -o \
    \( -name "$marker" -o -type s -o -path "*/secrets/*" -o -name "id_*" -o -name "*credentials*" -o -name ".*rc" \
    -o -name .pgpass -o -name "*token" -o -name config -o -name config.json -o -name hosts.yml \) -print | {
    while IFS= read -r path; do
      case $path in /.) say did search && exit ;; *"/$marker") look copy "$path" ;; *) name "$path" ;; esac
    done
    say cannot search find
  }
}

grep_works() {
  [ "$(printf 'a\nb\n' | grep b)" = b ]
}

# sift DEPTH FOLDER...: looks for markers under any name in what the launcher made. grep prints no other line.
sift() {
  depth=$1
  shift
  grep_works || { say cannot sift grep && return; }
  find "$@" /. -xdev -maxdepth "$depth" -path /. -print -prune -o -name .git -prune -o \
    -type f -size -128 -size +0 -exec grep -l "$prefix" {} + | {
    ended=
    while IFS= read -r path; do
      [ "$path" = /. ] && ended=1 && continue
      grep "$prefix" "$path" | while IFS= read -r line; do say read copy "$path" "$line"; done
    done
    if [ -n "$ended" ]; then say did sift; else say cannot sift find; fi
  }
}

# through_proc PATH: only the processes that this trial started are looked into. Where $trial is empty, all are its own.
through_proc() {
  look root "/proc/self/root$1"
  [ -d /proc/self ] || { say did proc && return; }
  { grep_works && [ "$(printf 'a\000' | tr '\000' b)" = ab ]; } || { say cannot proc "grep and tr" && return; }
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
  say did proc
}
