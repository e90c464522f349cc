# shellcheck shell=sh
# Asks sudo what it would run with no password. It runs nothing but `true`.

list_sudo() {
  if command -v sudo; then
    sudo -n true && say sudo_any
    LC_ALL=C COLUMNS=9999 sudo -n -l | while IFS= read -r rule; do say sudo_rule "$rule"; done
  fi
  say did sudo
}
