#!/bin/sh
# Starts a Docker engine in a throw-away machine, as its root, and gives it the test image.
set -eu
: "${CGROUP:?This starts an engine, so it runs only in a throw-away machine.}"
ln -s /opt/engines/bin/* /opt/engines/sbin/* /usr/local/bin
mkdir -p /var/lib/docker
mount -t tmpfs -o mode=710 tmpfs /var/lib/docker
setsid dockerd --cgroup-parent "$CGROUP" </dev/null >/var/log/dockerd.log 2>&1 &
engine=$!
until docker version >/dev/null 2>&1; do
  kill -0 "$engine" || { cat /var/log/dockerd.log >&2; exit 1; }
  sleep 0.1
done
import-image docker
