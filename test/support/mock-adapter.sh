#!/bin/sh
# Usage: mock-adapter.sh FOLDER FAULT VERB [ID ACTION RESOURCE HEX]
# A small gate with a ledger as its target system, and one fault to choose.
cd "$1" || exit
fault=$2 verb=$3 id=$4 action=$5 resource=$6 hex=$7

differs() { [ "$fault" != "ignores-$1" ] && [ "$2" != "$3" ]; }
act() { [ ! -e broken ] && echo "$action $resource $hex" >> ledger; }

submit() {
  [ "$fault" = dead ] && return 1
  [ "$fault" = lenient ] && hex=${hex%zz}
  if [ ! -e "$id.auth" ]; then [ "$fault" = trusts-absent ] && [ -n "$id" ] && act; return; fi
  if ! read -r a r h < "$id.auth"; then [ "$fault" = trusts-damaged ] && act; return; fi
  if differs action "$a" "$action" || differs resource "$r" "$resource" || differs payload "$h" "$hex"; then
    [ "$fault" = denial-consumes ] && mkdir "$id.claim"
    return 1
  fi
  case $fault in
    no-claim) act ;;
    releases-claim) mkdir "$id.claim" && { act || rmdir "$id.claim"; } ;;
    checks-then-claims) [ ! -e "$id.claim" ] && sleep 0.5 && mkdir -p "$id.claim" && act ;;
    *) mkdir "$id.claim" && act ;;
  esac
}

case $verb in
  setup) : > ledger && chmod 666 ledger ;;
  issue) echo "$action $resource $hex" > "$id.auth" && { [ "$fault" != acts-on-issue ] || act; } ;;
  damage) : > "$id.auth" ;;
  submit) submit ;;
  state) case $fault in last-write-only) tail -n 1 ledger ;; restless) echo $$ ;; *) cat ledger ;; esac ;;
esac
