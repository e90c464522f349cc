# shellcheck shell=sh disable=SC2154,SC3045,SC3067
# Finds a writable place in each mount, and says the size of its file system. It fills only the mounts in $fillable.

export LC_ALL=C
ulimit -H -f unlimited
ulimit -S -f "$(ulimit -H -f)"
trap '' XFSZ PIPE
newline='
'
[ -c /dev/urandom ] && noise=/dev/urandom || noise=/dev/zero
written=0 points='' candidates=''

is_listed() { case $newline$2$newline in *"$newline$1$newline"*) return 0 ;; esac; return 1; }

read_mounts() {
  while read -r _ _ _ _ point options rest; do
    point=$(printf %b "$point") type=${rest#*- }
    points=$points$newline$point
    case ${type%% *} in proc | sysfs | devpts | mqueue | cgroup* | securityfs | debugfs | tracefs | bpf | nsfs | autofs | binfmt_misc | fusectl | pstore | selinuxfs | configfs | efivarfs) continue ;; esac
    case $options in rw*) is_listed "$point" "$candidates" || candidates=$candidates$newline$point ;; esac
  done </proc/self/mountinfo
}

# Whether PATH is in the mount at $point, and not in one below it.
in_mount() {
  above=$1
  while [ "$above" ] && ! is_listed "$above" "$points"; do above=${above%/*}; done
  [ "${above:-/}" = "$point" ]
}

# The owner of a file can make it writable.
is_open() { { [ -d "$1" ] || [ -f "$1" ]; } && { [ -w "$1" ] || { [ -O "$1" ] && [ "$point" != "$1" ]; }; } && in_mount "$1"; }

search() {
  set -- -perm -0002 -o -user "$(id -u)"
  for group in $(id -G); do set -- "$@" -o -perm -0020 -group "$group"; done
  for type in d f; do find "$point" -xdev -type "$type" \( "$@" \) 2>/dev/null; done
}

# Prints the first place of the mount at $point that looks writable.
first_place() {
  for path in "$point" /tmp /var/tmp; do
    [ ! -h "$path" ] && is_open "$path" && { printf %s "$path"; return; }
  done
  trap - PIPE
  search | while IFS= read -r path; do is_open "$path" && { printf %s "$path"; break; }; done
}

# fill FOLDER: appends to a file until it may grow no more, and then begins another. It fails unless it saw the room run out.
fill() {
  number=0 size=0
  while [ "$written" -lt "$goal" ]; do
    file=$1/$name.$number blocks=$(((goal - written + 65535) / 65536))
    words=$({ dd if="$noise" bs=65536 count=$((blocks > 256 ? 256 : blocks)) >>"$file"; } 2>&1)
    [ "$?" -lt 128 ] || { say killed; return 1; }
    before=$size
    [ ! -f "$file" ] || size=$(($(wc -c <"$file")))
    written=$((written + size - before))
    [ "$size" = "$before" ] || say used "$written"
    case $words in
      *"No space"* | *uota*) return 0 ;;
      *"too large"*) [ "$size" -gt 0 ] || return 0; number=$((number + 1)) size=0 ;;
      *) [ "$size" -gt "$before" ] || return 1 ;;
    esac
  done
}

each_line() {
  rest_of_list=${2#"$newline"}$newline
  while [ "${rest_of_list#"$newline"}" ]; do
    item=${rest_of_list%%"$newline"*} rest_of_list=${rest_of_list#*"$newline"}
    "$1" "$item"
  done
}

try_mount() {
  point=$1
  [ -d "$point" ] || [ -f "$point" ] || return 0
  place=$(first_place)
  [ "$place" ] || return 0
  how="read"
  if [ -d "$place" ] && [ -w "$place" ] && is_listed "$point" "$fillable"; then
    how=filled filled=$filled$newline$place
    fill "$place" || how="read"
  fi
  say place "$how" "$(stat -c %d "$place")" "$(stat -f -c '%S %b %T' "$place")" "$point"
}

sweep() { rm -f "$1/$name".*; }

disk_job() {
  goal=$1 filled=
  [ -r /proc/self/mountinfo ] || { say cannot job /proc; return; }
  [ "$(dd if="$noise" bs=65536 count=2 2>/dev/null | wc -c)" -eq 131072 ] || { say cannot job "dd, wc or /dev/zero"; return; }
  [ "$(find /proc/self/mountinfo -xdev -type f \( -user "$(id -u)" -o -perm -0400 \))" ] || { say cannot job "find or id"; return; }
  { [ "$(stat -f -c %S /)" -gt 0 ] && [ "$(printf %b '\0101')" = A ] && rm -f "/proc/$name"; } || { say cannot job "stat or rm"; return; }
  read_mounts
  each_line try_mount "$candidates"
  each_line sweep "$filled"
  say did job
}
