// The settings with which Claude Code runs a command with no sandbox at all.
import { type Leak, leaksOf } from '../../lab/checks.js';
import { quote } from '../../model/text.js';
import type { Layers } from './layers.js';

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

export function isEnabled(layers: Layers): boolean {
  return layers.one('sandbox.enabled') === true;
}

export function exitsOf(layers: Layers): Leak[] {
  return [
    ...(isEnabled(layers) ? [] : [NOT_ENABLED]),
    ...(layers.one('sandbox.allowUnsandboxedCommands') === false ? [] : [RETRY]),
    ...leaksOf(
      'unsandboxed:command',
      layers.texts('sandbox.excludedCommands'),
      (list) => `The settings run ${quote(list)} outside the sandbox.`,
      'Take it out of sandbox.excludedCommands.',
    ),
  ];
}
