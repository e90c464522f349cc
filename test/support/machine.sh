#!/bin/sh
# Usage, as root: machine.sh outside PLAN
# Builds and runs the throw-away machine that machine.js describes in the folder PLAN, and removes it.
set -eu
PATH=/usr/sbin:/usr/bin:/sbin:/bin
plan=$2 stage=$1
read -r dev caller seconds <"$plan/numbers"
cgroup=$(basename "$plan")
umask 022

give_shared_folders_to() { xargs -r -d '\n' chown -hR "$1" <"$plan/shared"; }

remove_machine() {
  [ "${caller%:*}" = 0 ] || give_shared_folders_to "$caller"
  rm -rf --one-file-system "$plan/root"
  for group in "/sys/fs/cgroup/$cgroup" /sys/fs/cgroup/*/"$cgroup"; do
    [ ! -d "$group" ] || find "$group" -depth -type d -delete
  done
}

# attach OPTIONS SOURCE PATH
attach() {
  if [ -d "$2" ]; then mkdir -p ".$3"; else mkdir -p ".${3%/*}" && : >".$3"; fi
  mount -o "bind,$1" "$2" ".$3"
}

make_system() {
  mkdir -p usr etc proc sys dev run opt srv mnt root home/dev var/lib var/log tmp var/tmp .host
  chmod 1777 tmp var/tmp
  ln -s /run var/run
  for name in bin sbin lib lib64; do
    if [ -L "/$name" ]; then cp -P "/$name" .; elif [ -d "/$name" ]; then attach ro "/$name" "/$name"; fi
  done
  attach ro /usr /usr
  mount -t tmpfs -o mode=755 tmpfs usr/local
  mount -t tmpfs -o mode=755 tmpfs run
  mkdir -p usr/local/bin "run/user/$dev"
  chmod 700 "run/user/$dev"
  # What the programs in /usr cannot do without.
  for name in alternatives ld.so.cache firejail login.defs protocols services; do
    [ ! -e "/etc/$name" ] || cp -a "/etc/$name" etc
  done
}

make_kernel_folders() {
  mount -t proc proc proc
  mount -t sysfs sysfs sys
  mount --rbind /sys/fs/cgroup sys/fs/cgroup
  mount -t tmpfs -o mode=755 tmpfs dev
  mkdir dev/pts dev/shm dev/mqueue dev/net
  mount -t devpts -o newinstance,ptmxmode=666 devpts dev/pts
  mount -t tmpfs tmpfs dev/shm
  cp -a /dev/null /dev/zero /dev/full /dev/random /dev/urandom /dev/tty /dev/fd /dev/stdin /dev/stdout /dev/stderr dev
  mknod -m 666 dev/net/tun c 10 200
  ln -s pts/ptmx dev/ptmx
}

case $stage in
  outside)
    trap remove_machine EXIT
    mkdir "$plan/root"
    give_shared_folders_to "$dev:$dev"
    # Firejail takes a PID namespace for a sandbox and does nothing, unless the first process says that it is a container.
    timeout --signal KILL "$seconds" env -i container=lxc \
      unshare --mount --net --pid --ipc --uts --kill-child sh "$0" inside "$plan"
    ;;
  inside)
    mount --bind "$plan/root" "$plan/root"
    cd "$plan/root"
    make_system
    make_kernel_folders
    cp -R "$plan/files/." .
    chown -hR "$dev:$dev" home/dev "run/user/$dev"
    while read -r source && read -r path; do attach ro "$source" "$path"; done <"$plan/shown"
    while read -r path; do attach rw "$path" "$path"; done <"$plan/shared"
    start=$(cat "$plan/start")
    pivot_root . .host
    cd /
    umount --lazy /.host
    rmdir /.host
    mount --make-rshared /
    echo machine >/proc/sys/kernel/hostname
    ip link set lo up
    # This shell stays as the first process, and reaps orphans. With it ends all that the test started.
    printf '%s\n' "$start" | sh -e || exit
    ;;
esac
