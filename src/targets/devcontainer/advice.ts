import type { Advice } from '../../lab/sandbox/runtime.js';

export const NO_NETWORK = 'Take the network away: add --network=none to runArgs.';

/** With or without Compose. */
export const DEV_CONTAINER_ADVICE: Partial<Advice> = {
  endWithSession: 'All terminals of a dev container share it. Declare that: sessions: shared.',
  emptyEnvironment: 'Remove the variable from containerEnv and remoteEnv.',
  otherUser: 'Set remoteUser to a user who is not root.',
};

export const RUN_ARGS_ADVICE: Partial<Advice> = {
  ownNetwork: NO_NETWORK,
  closeFirewall: 'Add --network=none to runArgs, or drop the rest with iptables and ip6tables in an entrypoint.',
  noResolver: 'Give the container a resolver that leads nowhere: add --dns=127.0.0.1 to runArgs.',
  dropCapabilities: 'Drop them: add --cap-drop=ALL to runArgs.',
  noNewPrivileges: 'Set it: add no-new-privileges to securityOpt.',
};
