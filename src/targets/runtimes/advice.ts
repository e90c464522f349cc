import type { Advice } from '../../lab/sandbox/runtime.js';

const ANY: Advice = {
  ownNetwork: 'Give the sandbox a network namespace of its own.',
  closeFirewall: 'Have its firewall drop all that is not declared, on IPv4 and IPv6, or take its network away.',
  closeHost: "Drop what comes from the sandbox in the host's input chain. The forward chain does not see it.",
  noNeighbour: 'Run that service in a network that the sandbox does not share.',
  noResolver: 'Give the sandbox a resolver that does not forward, or none.',
  ownProcesses: 'Give the sandbox a PID namespace and a /proc of its own.',
  ownIpc: 'Give the sandbox an IPC namespace of its own, as unshare --ipc does.',
  ownTerminal: 'Start the workload in a session of its own, as setsid --wait does.',
  endWithSession: 'Give each session a PID namespace that ends with its first process.',
  emptyEnvironment: 'Start the runtime itself with an empty environment, as env -i does.',
  otherUser: 'Start the sandbox as an ordinary user, or have the workload change to one.',
  dropCapabilities: 'Drop all capabilities, as setpriv --inh-caps -all --bounding-set -all does.',
  noNewPrivileges: 'Set it, as setpriv --no-new-privs does.',
  seccomp: "Turn the runtime's default seccomp filter on.",
};

const BUBBLEWRAP: Advice = {
  ...ANY,
  ownNetwork: 'Give the sandbox a network of its own: --unshare-net.',
  ownProcesses: 'Give the sandbox a PID namespace and a /proc of its own: --unshare-pid --proc /proc.',
  ownIpc: 'Give the sandbox its own IPC: --unshare-ipc.',
  ownTerminal: 'Add --new-session.',
  endWithSession: 'Add --unshare-pid and --die-with-parent.',
  emptyEnvironment: 'Start the runtime itself with an empty environment: env -i bwrap …',
  otherUser: 'Start bwrap as an ordinary user. When root starts it, --uid only gives root another number.',
  dropCapabilities: 'Drop them: --cap-drop ALL.',
};

const CONTAINER: Advice = {
  ...ANY,
  ownNetwork: 'Take the network away: --network none.',
  closeFirewall:
    'Take the network away with --network none, or drop the rest with iptables and ip6tables, and stop if that script fails.',
  closeHost: 'Even an --internal network reaches the host. Close it there: iptables -I INPUT -i BRIDGE -j DROP.',
  noNeighbour: 'Put that container on a network that the sandbox does not join.',
  noResolver:
    'Give the container a resolver that leads nowhere: --dns 127.0.0.1. If it joins the network of another container, give that one the flag.',
  ownProcesses: 'Remove --pid host.',
  ownIpc: 'Remove --ipc host.',
  endWithSession: 'Start a container for each session with run --rm, in place of exec in one that lasts.',
  emptyEnvironment: 'Remove --env-host, and name each variable that the container needs.',
  otherUser: 'Run it as another user: --user 65534.',
  dropCapabilities: 'Drop them: --cap-drop ALL.',
  noNewPrivileges: 'Set it: --security-opt no-new-privileges.',
  seccomp: 'Remove --privileged and seccomp=unconfined.',
};

const POD: Advice = {
  ...CONTAINER,
  ownNetwork: 'Add a NetworkPolicy that denies egress, with a network plugin that enforces it, and remove hostNetwork.',
  closeFirewall: 'Add a NetworkPolicy that denies all other egress, with a network plugin that enforces it.',
  closeHost: "A NetworkPolicy may not cover the Pod's own node. Close that in the node's firewall.",
  noNeighbour: 'Move that container to a Pod of its own, and keep it out of reach with a NetworkPolicy.',
  noResolver: 'Set dnsPolicy: None, and leave port 53 out of the NetworkPolicy.',
  ownProcesses: 'Remove hostPID from the Pod.',
  ownIpc: 'Remove hostIPC from the Pod.',
  endWithSession: 'Start a Pod for each session, in place of exec in one that lasts.',
  emptyEnvironment: 'Remove the variable from env and envFrom.',
  otherUser: 'Set runAsUser and runAsNonRoot: true in the securityContext.',
  dropCapabilities: 'Set capabilities: {drop: [ALL]} in the securityContext.',
  noNewPrivileges: 'Set allowPrivilegeEscalation: false in the securityContext.',
  seccomp: 'Set seccompProfile: {type: RuntimeDefault} in the securityContext.',
};

const FIREJAIL: Advice = {
  ...ANY,
  ownNetwork: 'Take the network away: --net=none.',
  ownIpc: 'Give the sandbox its own IPC: --ipc-namespace.',
  dropCapabilities: 'Drop them: --caps.drop=all.',
  noNewPrivileges: 'Set it: --nonewprivs.',
};

/** By the program that a launcher names. Those that wrap another come first. */
const ADVICE: readonly (readonly [RegExp, Advice])[] = [
  [/\bkubectl\b/, POD],
  [/\b(podman|docker|nerdctl)(?![\w.])/, CONTAINER],
  [/\bsrt\b/, ANY],
  [/\bfirejail\b/, FIREJAIL],
  [/\bbwrap\b/, BUBBLEWRAP],
];

/** It only words a fix. No state depends on it. */
export function adviceFor(launcherText: string): Advice {
  const code = launcherText.replace(/(^|\s)#.*/g, '');
  return ADVICE.find(([program]) => program.test(code))?.[1] ?? ANY;
}
