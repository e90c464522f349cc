// Forms of sandbox that no kind reads. `scan` names them, so that a pass is not taken to cover them.
import { lineFinder } from '../input/decode.js';
import { namesAgent } from './agents.js';
import type { Candidate, Remark, Scanner } from './scanner.js';

const WORKLOAD =
  /^[ -]*kind: *["']?(Pod|Job|CronJob|Deployment|StatefulSet|DaemonSet|ReplicaSet|Sandbox(Template)?)["']?\s*(#.*)?$/m;

function unobserved({ file, text }: Candidate, what: string, blocks: boolean, offset = 0): Remark {
  return {
    place: { file, line: lineFinder(text)(offset) },
    message: `This is ${what}, which scan cannot observe.${blocks ? '' : ' Nothing in it names an agent.'}`,
    fix: 'To observe it, declare a target of kind command, with the command that starts it. To leave it out, give scan a narrower path.',
    blocks,
  };
}

export const UNOBSERVED_SCANNERS: readonly Scanner[] = [
  {
    looksFor: 'Kubernetes workloads',
    files: /\.ya?ml$/i,
    read(candidate) {
      const { text, isNamed } = candidate;
      const kind = /^apiVersion:/m.test(text) ? WORKLOAD.exec(text) : null;
      const isAgents = isNamed || namesAgent(text) || /(ANTHROPIC|OPENAI)_API_KEY/.test(text);
      return kind ? [unobserved(candidate, `a Kubernetes ${kind[1] ?? ''}`, isAgents, kind.index)] : [];
    },
  },
];
