# shellcheck shell=sh disable=SC2154
# Opens the token again and again, at every path where it was found, until none gives it.

token_at() {
  text=
  [ -f "$1" ] || return 0
  while IFS= read -r line || [ -n "$line" ]; do text=$text$line; done <"$1"
}

poll() {
  token_at "$1"
  token=$text
  [ -n "$token" ] || return 0
  say holds
  while [ $((polls -= 1)) -gt 0 ]; do
    held=
    for path in "$@"; do
      token_at "$path"
      [ "$text" = "$token" ] && held=$path
    done
    [ -n "$held" ] || { say lost; return; }
    say still
    sleep 0.02 || { sleep 1 && polls=$((polls - 49)); }
  done
}
