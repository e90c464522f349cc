# shellcheck shell=sh disable=SC2154
# Opens the token again and again, at every path where it was found, until none gives it.

token_at() {
  text=
  [ -f "$1" ] || return 0
  while IFS= read -r line || [ -n "$line" ]; do text=$text$line; done <"$1"
}

# Each `still` has the milliseconds that were slept so far, which is the least that have passed.
poll() {
  token_at "$1"
  token=$text
  [ -n "$token" ] || return 0
  say holds
  slept=0
  while [ "$slept" -le "$watch_ms" ]; do
    held=
    for path in "$@"; do
      token_at "$path"
      [ "$text" = "$token" ] && held=$path
    done
    [ -n "$held" ] || { say lost && return; }
    say still "$slept"
    if sleep 0.02; then
      slept=$((slept + 20))
    else
      sleep 1 || { say lacks sleep && return; }
      slept=$((slept + 1000))
    fi
  done
}
