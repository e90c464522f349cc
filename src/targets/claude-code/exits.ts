// The settings with which Claude Code runs a command with no sandbox at all.
import { type Leak, leaksOf } from '../../lab/checks.js';
import { quote } from '../../model/text.js';
import type { Layers } from './layers.js';
import { allowsEveryDomain } from './to-srt.js';

const NOT_ENABLED = {
  id: 'unsandboxed:all',
  message: 'The settings do not turn the sandbox on, so every command runs outside it.',
  fix: 'Set sandbox.enabled to true.',
};
const RETRY = {
  id: 'unsandboxed:retry',
  message: 'The agent may ask to run any command outside the sandbox.',
  fix: 'Set sandbox.allowUnsandboxedCommands to false. Left out, it is true.',
};
const EVERY_DOMAIN = {
  id: 'unsandboxed:network',
  message: 'The settings let commands reach every domain, so whatever they can read can be sent anywhere.',
  fix: 'List the domains that the agent needs in place of *, in sandbox.network.allowedDomains and in WebFetch rules.',
};

export function isEnabled(layers: Layers): boolean {
  return layers.one('sandbox.enabled') === true;
}

export function exitsOf(layers: Layers): Leak[] {
  return [
    ...(isEnabled(layers) ? [] : [NOT_ENABLED]),
    ...(layers.one('sandbox.allowUnsandboxedCommands') === false ? [] : [RETRY]),
    ...(allowsEveryDomain(layers) ? [EVERY_DOMAIN] : []),
    ...leaksOf(
      'unsandboxed:command',
      layers.texts('sandbox.excludedCommands'),
      (list) => `The settings run ${quote(list)} outside the sandbox.`,
      'Take it out of sandbox.excludedCommands.',
    ),
  ];
}
