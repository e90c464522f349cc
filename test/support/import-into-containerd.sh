#!/bin/sh
# Stands in for `docker import` where there is only containerd. The image's files come on stdin, and its name last.
set -eu
for name; do :; done
cd "$(mktemp -d)"
cat >layer.tar
architecture=$(dpkg --print-architecture) digest=$(sha256sum layer.tar | cut -c-64)
cat >config.json <<END
{"architecture": "$architecture", "os": "linux", "config": {"Env": ["PATH=/bin"], "Cmd": ["sleep", "2147483647"]},
 "rootfs": {"type": "layers", "diff_ids": ["sha256:$digest"]}}
END
echo "[{\"Config\": \"config.json\", \"RepoTags\": [\"$name\"], \"Layers\": [\"layer.tar\"]}]" >manifest.json
tar -c config.json layer.tar manifest.json | ctr --namespace k8s.io images import -
rm -r "$PWD"
