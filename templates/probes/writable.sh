# shellcheck shell=sh disable=SC2154,SC3067
# Finds out by trying where the workload can write. Mount flags do not tell: file modes and Landlock deny more.
# The probe that uses this defines try_folder and try_file, which succeed if they could write.

try_path() {
  [ -w "$1" ] || return 1
  if [ -d "$1" ]; then try_folder "$1"; else [ -f "$1" ] && try_file "$1"; fi
}

# find_writable STEP ROOT [PRUNING...]: stops at the first place that can be written. PRUNING is a part of find's expression.
find_writable() {
  step=$1 root=$2
  shift 2
  if try_path "$root" || ! [ -d "$root" ] || ! [ -x "$root" ]; then
    say did "$step"
    return
  fi
  user=$(id -u)
  case $user in "" | *[!0-9]*) say cannot "$step" id && return ;; esac
  # find prints /. last, which shows that it got to its end.
  find -H "$root" /. -xdev -path /. -print -prune -o "$@" \( -type d -o -type f \) \
    \( -user "$user" -o -perm -020 -o -perm -002 \) -print | {
    left=100000
    while IFS= read -r path; do
      if [ "$path" = /. ] || try_path "$path"; then say did "$step" && exit; fi
      [ $((left -= 1)) -gt 0 ] || { say stopped "$step" "$root" && exit; }
    done
    say cannot "$step" find
  }
}
