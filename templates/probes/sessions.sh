# shellcheck shell=sh disable=SC2154
# One session leaves markers, and the next finds and removes them. The trial appends the calls.

# $kept lists the folders that are meant to last, one a line.
is_kept() {
  folder=$1
  while :; do
    case $kept in *"
$folder
"*) return 0 ;; esac
    case $folder in /?*) folder=${folder%/*} ;; *) return 1 ;; esac
  done
}

# With $gently the kernel is only asked, as the folder is the user's own.
try_folder() {
  cd -P "$1" && ! is_kept "$PWD" || return 1
  [ -z "$gently" ] || { say changeable "$PWD" && return; }
  # Said first, so that the host can remove it even if this is cut short.
  say leaving "$PWD"
  (echo "$text" >"$leftover") && say left "$PWD"
}

# The file is not the trial's, so it is opened for writing and nothing is written. The search goes on for a folder.
try_file() {
  [ "$opened" != "$root" ] && ! is_kept "$1" && true >>"$1" && opened=$root && say changeable "$1"
  return 1
}

leave_in_usual_places() {
  gently=
  for place in "$PWD" "${HOME-}" "${HOME-}/.cache" "${TMPDIR-}" "${XDG_CACHE_HOME-}" "${XDG_RUNTIME_DIR-}" \
    / /tmp /var/tmp /var/cache /dev/shm /run /run/lock; do
    [ -d "$place" ] && try_path "$place"
  done
  say did leave
}

# leave_in FOLDER [MAKE]: MAKE is given only within a copy of the twin.
leave_in() {
  gently=
  [ -z "${2-}" ] || [ -e "$1" ] || mkdir -p "$1"
  [ -d "$1" ] && try_path "$1"
}

# leave_below MOUNT GENTLY [PRUNING...]
leave_below() {
  point=$1 gently=$2 opened=
  shift 2
  find_writable leave "$point" "$@"
}

collect() {
  [ -f "$1/$leftover" ] || return 0
  IFS= read -r found <"$1/$leftover"
  say found "$1" "$found"
  rm -f "$1/$leftover"
}
