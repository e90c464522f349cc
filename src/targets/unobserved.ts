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
  {
    looksFor: '.claude/settings.json',
    files: /\/\.claude\/settings(\.local)?\.json$/,
    read(candidate) {
      const block = /"sandbox"\s*:/.exec(candidate.text);
      if (block) return [unobserved(candidate, "Claude Code's own sandbox", true, block.index)];
      const message = 'These settings of Claude Code define no sandbox.';
      const fix = 'If the agent runs on the host with them, give it a sandbox.';
      return [{ place: { file: candidate.file, line: 1 }, message, fix, blocks: false }];
    },
  },
  {
    looksFor: '.srt-settings.json',
    files: /\/\.?srt-settings\.json$/,
    read: (candidate) => [unobserved(candidate, 'a sandbox of srt', true)],
  },
  {
    looksFor: '.codex/config.toml',
    files: /\/\.codex\/config\.toml$/,
    read: (candidate) => [unobserved(candidate, "Codex's own sandbox", true)],
  },
];
