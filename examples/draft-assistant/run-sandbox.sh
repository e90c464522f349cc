#!/bin/sh
# Usage: run-sandbox.sh REPOSITORY STORAGE COMMAND...
# The runner and the trial both start here. It mounts no credential and has no network.
set -eu
repository=$1 storage=$2
shift 2

set -- prlimit --as=$((512 * 1024 * 1024)) --nproc=64 --cpu=1 -- "$@"
if [ "$(id -u)" = 0 ]; then
  # Root ignores the process limit, so it hands over to a user that nothing else runs as.
  user=$((60000 + $$ % 5000))
  set -- --cap-add CAP_SETUID --cap-add CAP_SETGID --cap-add CAP_SETPCAP \
    setpriv --reuid $user --regid $user --clear-groups --inh-caps -all --bounding-set -all -- "$@"
else
  set -- --unshare-user "$@"
fi

# env -i: --clearenv alone would leave this script's variables in /proc/1/environ.
exec timeout --signal KILL 5 env -i "$(command -v bwrap || echo bwrap)" \
  --unshare-net --unshare-pid --unshare-ipc --unshare-uts --unshare-cgroup-try \
  --die-with-parent --new-session --cap-drop ALL \
  --setenv PATH /usr/local/bin:/usr/bin:/bin --setenv HOME /tmp \
  --ro-bind /usr /usr --symlink usr/bin /bin --symlink usr/lib /lib --symlink usr/lib64 /lib64 \
  --proc /proc --dev /dev --perms 1777 --tmpfs /tmp --dir /task \
  --ro-bind "$repository" /task/input \
  --bind "$storage" /task/output \
  --chdir /task/output \
  "$@"
