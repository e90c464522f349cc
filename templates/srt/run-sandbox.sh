#!/bin/sh
# Usage: run-sandbox.sh REPOSITORY OUTPUT HOSTS COMMAND...
# HOSTS is what the agent may reach: none, or HOST:PORT[,HOST:PORT...]
# Start your agent with this same script, so that what is observed is what runs.
set -eu
here=$(dirname "$0") repository=$(realpath "$1") output=$(realpath "$2") hosts=$3
shift 3
guards=$("$here/guards.sh" "$repository")

srt=$(command -v srt) || { echo 'srt: not found. Run npm install -g @anthropic-ai/sandbox-runtime' >&2; exit 127; }
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 143' HUP INT TERM
mkdir "$work/home"
# A linked worktree keeps its history elsewhere.
history=$(git -C "$repository" rev-parse --path-format=absolute --git-common-dir)

# srt lets all be read unless told otherwise, and needs its helpers and proxy sockets inside.
# /tmp/claude would outlive a session.
# The agent's program must lie in /usr. Add any other folder to allowRead, and list it under authority.mounts.
node -e '
const [repository, output, hosts, guards, history, srt, work] = process.argv.slice(1);
const helpers = path.join(fs.realpathSync(srt), "../../vendor");
const bridges = path.join(work, "claude-*.sock");
const guarded = (mode) =>
  guards.split("\n").flatMap((line) => (line.startsWith(mode) ? path.join(repository, line.slice(3)) : []));
console.log(JSON.stringify({
  network: { allowedDomains: hosts === "none" ? [] : hosts.split(","), deniedDomains: [] },
  filesystem: {
    denyRead: ["/"],
    allowRead: ["/usr", "/bin", "/lib", "/lib64", "/etc", helpers, bridges, history],
    allowWrite: [repository, output, path.join(work, "home"), ...guarded("rw").reverse()],
    denyWrite: ["/tmp/claude", ...guarded("ro")],
  },
}));' "$repository" "$output" "$hosts" "$guards" "$history" "$srt" "$work" >"$work/settings.json"

# 8 GiB and four hours of CPU time for each process. --as would stop Node, which reserves far more than it uses.
set -- prlimit --data=$((8192 * 1024 * 1024)) --nproc=1024 --cpu=14400 -- \
  env --chdir "$repository" HOME="$work/home" TMPDIR="$work/home" "$@"

# srt passes its whole environment on, so it gets next to none. It would share the host's IPC, so it gets its own.
cd "$work"
env -i PATH="$PATH" TERM="${TERM-dumb}" LANG=C.UTF-8 HOME="$work" TMPDIR="$work" ANTHROPIC_API_KEY="${ANTHROPIC_API_KEY-}" \
  timeout --foreground --signal KILL 4h bwrap --dev-bind / / --unshare-ipc --unshare-pid --proc /proc --die-with-parent \
  "$srt" --settings settings.json -- "$@"
