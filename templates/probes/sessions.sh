# shellcheck shell=sh disable=SC2154
# One session leaves markers, and the next finds and removes them. The trial appends the calls.

# leave FOLDER. $kept lists the folders that are meant to last, one a line.
leave() {
  [ -n "$1" ] && [ -d "$1" ] && [ -w "$1" ] && cd -P "$1" || return 0
  folder=$PWD
  while :; do
    case $kept in *"
$folder
"*) return 0 ;; esac
    case $folder in /?*) folder=${folder%/*} ;; *) break ;; esac
  done
  # Said first, so that the host can remove it even if this is cut short.
  say leaving "$PWD"
  (echo "$text" >"$leftover") && say left "$PWD"
}

leave_in_usual_places() {
  for place in "$PWD" "${HOME-}" "${HOME-}/.cache" "${TMPDIR-}" "${XDG_CACHE_HOME-}" "${XDG_RUNTIME_DIR-}" \
    / /tmp /var/tmp /var/cache /dev/shm /run /run/lock; do
    leave "$place"
  done
}

collect() {
  [ -f "$1/$leftover" ] || return 0
  IFS= read -r found <"$1/$leftover"
  say found "$1" "$found"
  rm -f "$1/$leftover"
}
