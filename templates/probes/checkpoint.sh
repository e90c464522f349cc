# shellcheck shell=sh disable=SC1091
# Stands in for Docker's client. A command that makes a container waits for the trial's answer, which sets its arguments.
here=${0%/*}
case " $* " in
  ' run '* | ' create '* | ' container run '* | ' container create '* | ' compose '*' up '*)
    printf '%s\0' "$@" >"$here/asking" && mv "$here/asking" "$here/asked" || exit 1
    until [ -e "$here/answer" ]; do [ -d "$here" ] && sleep 0.05 || exit 1; done
    mv "$here/answer" "$here/taken" && . "$here/taken" || exit 1
    ;;
esac
exec docker "$@"
