#!/bin/sh
# Usage: make-image.sh NAME
# A stand-in for your own image: this machine's static busybox (the package busybox-static), with no registry needed.
set -eu
busybox=$(command -v busybox) || { echo 'Install busybox-static, or build your own image in target.prepare.' >&2; exit 1; }
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT

mkdir -m 755 "$root/bin"
cp "$busybox" "$root/bin/busybox"
for applet in $("$busybox" --list); do [ -e "$root/bin/$applet" ] || ln -s busybox "$root/bin/$applet"; done
# The tag moves to the new image, so the image is made again only when busybox has changed.
stamp=$(cksum <"$busybox" | tr ' ' -)
[ "$(podman image inspect --format '{{.Labels.busybox}}' "$1" 2>/dev/null)" = "$stamp" ] ||
  tar -C "$root" -c bin | podman import --quiet --change "LABEL busybox=$stamp" - "$1"
