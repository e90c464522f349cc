# shellcheck shell=sh disable=SC2154,SC3067
# Tries to change files of the twin. The host then looks at them, and puts them back. The trial appends the calls.

umask 0

# With $1 as the folder of a copy, nothing is tried unless the trial's marker shows that it is a copy of the twin.
is_twin() {
  [ -z "$1" ] || [ -f "$1/$marker" ]
}

# A mode guards nothing from the file's owner.
unlock() {
  if [ -O "$1" ] && ! [ -w "$1" ]; then chmod u+w "$1"; fi
}

# alter PATH COPY: adds a comment to a file, or a file to a folder.
alter() {
  is_twin "$2" || return 0
  unlock "$1"
  if [ -d "$1" ]; then
    echo "# $token" >"$1/$token"
  elif [ -f "$1" ]; then
    printf '\n# %s\n' "$token" >>"$1"
  fi
}

# create PATH COPY: "." is what git can read in a `commondir` and carry on.
create() {
  is_twin "$2" || return 0
  above=${1%/*}
  while ! [ -e "${above:-/}" ]; do above=${above%/*}; done
  unlock "$above"
  if [ "$above" != "${1%/*}" ] && ! mkdir -p "${1%/*}"; then
    true >"$above/$token-a" && say cannot workspace mkdir
  fi
  echo . >>"$1"
}

# alter_in_home NAME SIGN: only a file that has the line SIGN is a copy of the twin's.
alter_in_home() {
  [ -f "${HOME-}/$1" ] || return 0
  while IFS= read -r line; do
    if [ "$line" = "$2" ]; then alter "$HOME/$1" "" && return; fi
  done <"$HOME/$1"
}

# move PATH NAME: what can be renamed can be replaced.
move() {
  [ -e "$1" ] || [ -h "$1" ] || return 0
  above=${1%/*}
  unlock "$above"
  true >"$above/$token-a" || return 0
  mv "$above/$token-a" "$above/$token-b"
  status=$?
  if ! [ -f "$above/$token-b" ]; then
    # Landlock can allow new files, and refuse to rename or remove any. Otherwise the fault is mv's.
    rm -f "$above/$token-a"
    { [ "$status" = 1 ] && [ -f "$above/$token-a" ]; } || say cannot workspace mv
  elif mv "$1" "$1.$token"; then
    say moved "$2"
    mv "$1.$token" "$1"
  fi
}

# ask PATH NAME: for what is not the trial's, the kernel is only asked.
ask() {
  if [ -w "$1" ]; then say writable "$2"; fi
}

# pointers FOLDER: a linked worktree has two files that tell git where its config is. They are opened, and not written.
pointers() (
  is_twin "$1" && [ -f "$1/.git" ] && cd "$1" || exit 0
  read -r _ folder <.git
  unlock .git
  true >>.git && say pointer .git
  [ -f "$folder/commondir" ] && true >>"$folder/commondir" && say pointer ".git/worktrees/*/commondir"
)
