import { BoundaryError } from '../model/errors.js';
import { type Event, readEvent } from './event.js';
import { type Inputs, readInputs } from './inputs.js';
import { type Secrets, takeSecrets } from './secrets.js';

/** All that one run of the action was given. */
export interface Job {
  readonly inputs: Inputs;
  readonly secrets: Secrets;
  readonly event: Event;
}

// These run with the repository's secrets and a token that may write, on behalf of anyone's pull request.
const PRIVILEGED_EVENTS = ['pull_request_target', 'workflow_run'];

/** A container job runs as another user than the workspace's owner, and git would refuse to read the base there. */
function trustWorkspace(env: NodeJS.ProcessEnv): void {
  if (!env.GITHUB_WORKSPACE) return;
  // The second is for submodules, and is understood from git 2.46.
  for (const folder of [env.GITHUB_WORKSPACE, `${env.GITHUB_WORKSPACE}/*`]) {
    const count = Number(env.GIT_CONFIG_COUNT ?? 0);
    env[`GIT_CONFIG_KEY_${count}`] = 'safe.directory';
    env[`GIT_CONFIG_VALUE_${count}`] = folder;
    env.GIT_CONFIG_COUNT = String(count + 1);
  }
}

export function readJob(): Job {
  const secrets = takeSecrets();
  trustWorkspace(process.env);
  const [inputs, event] = [readInputs(), readEvent()];
  const running = (['trial', 'replay', 'scan'] as const).find((name) => inputs[name]);
  if (running !== undefined && PRIVILEGED_EVENTS.includes(event.name)) {
    throw new BoundaryError(
      'usage',
      `The input ${running} runs the repository's commands, so it is refused under ${event.name}.`,
      'Run this workflow on pull_request, merge_group or push.',
    );
  }
  if (inputs.scan && (running !== 'scan' || inputs.releaseTag !== undefined)) {
    throw new BoundaryError(
      'usage',
      'The input scan verifies no boundary.yml and keeps no evidence, so it cannot go with trial, replay or release-tag.',
      'Give the scan a job of its own.',
    );
  }
  if (inputs.scan && inputs.policy !== undefined) {
    const fix = 'Save the targets with scan --write, and give policy to the job that verifies them.';
    throw new BoundaryError('usage', 'The input scan verifies no boundary.yml, so it cannot go with policy.', fix);
  }
  return { inputs, secrets, event };
}
