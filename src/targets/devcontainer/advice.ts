import type { Advice } from '../../lab/sandbox/runtime.js';

/** With or without Compose. */
export const DEV_CONTAINER_ADVICE: Partial<Advice> = {
  endWithSession: 'All terminals of a dev container share it. If that is meant, accept host:daemon in policy.accept.',
  emptyEnvironment: 'Remove the variable from containerEnv and remoteEnv.',
  otherUser: 'Set remoteUser to a user who is not root.',
};

export const RUN_ARGS_ADVICE: Partial<Advice> = {
  ownNetwork: 'Take the network away: add --network=none to runArgs.',
  closeFirewall: 'Add --network=none to runArgs, or have postStartCommand drop the rest with iptables and ip6tables.',
  noResolver: 'Give the container a resolver that leads nowhere: add --dns=127.0.0.1 to runArgs.',
  dropCapabilities: 'Drop them: add --cap-drop=ALL to runArgs.',
  noNewPrivileges: 'Set it: add no-new-privileges to securityOpt.',
};
