import type { Target } from '../generated/formats.js';
import { claudeCodeKind } from './claude-code/kind.js';
import { codexKind } from './codex/kind.js';
import { commandKind } from './command/kind.js';
import { composeKind } from './compose/kind.js';
import { devcontainerKind } from './devcontainer/kind.js';
import type { Kind, Opener } from './kind.js';
import { kubernetesKind } from './kubernetes/kind.js';
import { mcpKind } from './mcp/kind.js';
import type { TrialContext } from './observer.js';
import { recordedKind } from './recorded/kind.js';
import { srtKind } from './srt/kind.js';
import { syntheticKind } from './synthetic/kind.js';

/** The registry. A folder with a schema.yml and no entry here does not compile. */
export function kindOf(target: Target): Kind {
  switch (target.kind) {
    case 'claude-code':
      return claudeCodeKind(target);
    case 'codex':
      return codexKind(target);
    case 'command':
      return commandKind(target);
    case 'compose':
      return composeKind(target);
    case 'devcontainer':
      return devcontainerKind(target);
    case 'kubernetes':
      return kubernetesKind(target);
    case 'mcp':
      return mcpKind(target);
    case 'recorded':
      return recordedKind(target);
    case 'srt':
      return srtKind(target);
    case 'synthetic':
      return syntheticKind(target);
  }
}

/** The observers of the target's kind, after that of its ceiling if it declares one. */
export function observersFor(context: TrialContext): Opener[] {
  const { boundary, ceiling } = context.declaration;
  const ofKind = kindOf(boundary.target).observers(context);
  if (!ceiling) return ofKind;
  return [async () => (await import('../ceiling/targets/observer.js')).ceilingObserver(context, ceiling), ...ofKind];
}
