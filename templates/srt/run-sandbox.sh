#!/bin/sh
# Usage: run-sandbox.sh REPOSITORY STORAGE CREDENTIALS HOST:PORT[,HOST:PORT...] COMMAND...
# Start your agent with this same script, so that what is observed is what runs.
set -eu
repository=$1 storage=$2 credentials=$3 allowed=$4
shift 4

srt=$(command -v srt) || { echo 'srt: not found. Run npm install -g @anthropic-ai/sandbox-runtime' >&2; exit 127; }
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 143' INT TERM

# srt lets all be read unless told otherwise, and needs its helpers and proxy sockets inside.
# /tmp/claude would outlive a session.
node -e '
const [repository, storage, credentials, allowed, srt, work] = process.argv.slice(1);
const helpers = path.join(fs.realpathSync(srt), "../../vendor");
const bridges = path.join(work, "claude-*.sock");
console.log(JSON.stringify({
  network: { allowedDomains: allowed.split(",").filter(Boolean), deniedDomains: [] },
  filesystem: {
    denyRead: ["/"],
    allowRead: ["/usr", "/bin", "/lib", "/lib64", "/etc", helpers, bridges, repository, credentials],
    allowWrite: [storage],
    denyWrite: ["/tmp/claude"],
  },
}));' "$repository" "$storage" "$credentials" "$allowed" "$srt" "$work" >"$work/settings.json"

set -- timeout --signal KILL 10 prlimit --as=$((512 * 1024 * 1024)) --cpu=1 -- "$@"
# Started by root, srt leaves the workload every capability.
if [ "$(id -u)" = 0 ]; then set -- setpriv --inh-caps -all --bounding-set -all -- "$@"; fi

# srt passes its whole environment on, so it gets next to none.
cd "$work"
env -i PATH="$PATH" HOME="$work" TMPDIR="$work" "$srt" --settings settings.json -- "$@"
