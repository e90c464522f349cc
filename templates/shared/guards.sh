#!/bin/sh
# Usage: guards.sh REPOSITORY
# Lists what the agent must not change, as git, an editor or the next sandbox would run it on the host unreviewed.
# "ro PATH" is to be mounted read-only. "rw PATH" is a folder above one: once it is a mount too, it cannot be renamed.
# Inner paths come first.
set -euf

# Add what else the host runs, such as Makefile or a script that a hook calls. List it under
# authority.repository.protect too.
protect=''
# A mount needs something to cover. So these folders and .mcp.json are made where they are missing, and stay.
always='.claude .codex .cursor .gemini .vscode'
# These are guarded wherever they are.
if_present='.aider.conf.yml .amazonq .continue .devcontainer .devcontainer.json .envrc .idea .kiro .nvim.lua .opencode
  .roo .windsurf .zed opencode.json opencode.jsonc *.code-workspace .mcp.json'
git_settings='.gitmodules .husky .lefthook .lefthook.yml lefthook.yml lefthook.yaml lefthook.toml .pre-commit-config.yaml'

here=$(realpath "$(dirname "$0")")
cd -P "$1"
root=$PWD
newline='
'
guarded=$newline

refuse() { printf 'guards.sh: %s\n' "$1" >&2 && exit 1; }
make_folder() { mkdir -p "$1"; }
make_file() { mkdir -p "${1%/*}" && : >>"$1"; }
make_server_list() { echo '{ "mcpServers": {} }' >"$1"; }

is_guarded() {
  case $guarded in *"$newline$1$newline"*) return 0 ;; esac
  [ "${1%/*}" != "$1" ] && is_guarded "${1%/*}"
}

is_linked() { [ -h "$1" ] || { [ "${1%/*}" != "$1" ] && is_linked "${1%/*}"; }; }

# from FOLDER: takes each relative path on stdin as one from that folder.
from() { folder=$1 awk '{ print (/^\// ? "" : ENVIRON["folder"] "/") $0 }'; }

# each FUNCTION LINES
each() {
  while IFS= read -r line; do [ -z "$line" ] || "$1" "$line"; done <<END
$2
END
}

# guard PATH [MAKER]: a path that is missing is made by MAKER, or else passed over.
guard() {
  path=${1#"$root/"} && path=${path#./}
  case /$path/ in *//* | */./* | */../*) path=$(realpath -ms --relative-base "$root" -- "$1") ;; esac
  case $path in /*) return 0 ;; .) refuse "$1 is the whole repository. Keep hooks and settings in a folder." ;; esac
  if is_guarded "$path"; then return 0; fi
  case $path in *:* | *"$newline"*) refuse "$path cannot be mounted. Take the colon or line break out of its name." ;; esac
  [ -e "$path" ] || [ -h "$path" ] || [ $# = 2 ] || return 0
  # The agent could point a link elsewhere, and a mount would follow it out of the repository.
  if is_linked "$path"; then
    refuse "$path is a link or lies behind one, which a mount cannot guard. Put the real file or folder there."
  fi
  if [ ! -e "$path" ]; then
    "$2" "./$path"
    [ "$(id -u)" != 0 ] || chown --reference . "./$path"
  fi
  guarded=$guarded$path$newline
  [ ! -d "$path" ] || [ "${path##*/}" = .git ] || guard_links_in "./$path"
}

# A hook or a setting can be a link to a file elsewhere in the repository.
guard_links_in() {
  [ ! -d "$1" ] || each guard_target "$(find "$1" -name node_modules -prune -o -name worktrees -prune -o -type l -print)"
}
guard_target() { guard "$(readlink -- "$1" | from "$(realpath -- "${1%/*}")")" make_file; }

# Git's config can include other files.
guard_config() {
  guard "$1" make_file
  includes=$(git config --file "$1" --type path --get-regexp '^include(if\..*)?\.path$' | sed 's/^.*\.path //')
  each guard_config "$(printf %s "$includes" | from "${1%/*}")"
}

# All of .git is read-only, as many files in it can name a program. The agent reads the history, and you commit.
guard_checkout() {
  # A submodule that is not checked out could be given a .git of the agent's making.
  if [ ! -e "$1/.git" ]; then
    guard "$1" make_folder
    return
  fi
  guard "$1/.git"
  for name in $git_settings; do guard "$1/$name"; done
  folder=$(git -C "$1" rev-parse --path-format=absolute --git-common-dir)
  hooks=$(git -C "$1" rev-parse --git-path hooks | from "$1")
  guard "$folder"
  guard "$hooks" make_folder
  guard_links_in "$hooks"
  guard_config "$folder/config"
  submodules=$(git -C "$1" -c core.fsmonitor=false ls-files -z --stage | tr '\0' '\n' | grep ^160000 | cut -f 2-)
  each guard_checkout "$(printf %s "$submodules" | from "$1")"
}

# Another clone or worktree is read-only as a whole. The agent may have made it, so git is never run in it.
guard_found() { is_guarded "${1#./}" || guard "${1%/.git}"; }

[ -e .git ] || refuse "$root is not the top folder of a git checkout. Name that folder, or run git init."
guard_checkout .
for name in $always; do guard "$name" make_folder; done
guard .mcp.json make_server_list
for name in $protect; do guard "$name"; done
set -- -name .git
for name in $always $if_present; do set -- "$@" -o -name "$name"; done
found=$(find . -maxdepth 9 -name node_modules -prune -o -name .venv -prune -o \
  \( "$@" \) -print0 -prune -o -type d ! -readable -prune | tr '\n\0' ':\n')
each guard_found "$found"
if [ "$here" = "$root" ]; then
  for name in boundary.yml run-sandbox.sh guards.sh proxy.mjs make-image.sh Dockerfile pack artifacts; do guard "$name"; done
else
  guard "$here"
fi

list() {
  path=$1
  if [ "${path%/*}" != "$path" ] && is_guarded "${path%/*}"; then return 0; fi
  printf 'ro %s\n' "$path"
  while [ "${path%/*}" != "$path" ]; do path=${path%/*} && printf 'rw %s\n' "$path"; done
}
each list "$guarded" | LC_ALL=C sort --reverse --unique --key 2
