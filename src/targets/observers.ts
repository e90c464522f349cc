import { BoundaryError } from '../model/errors.js';
import { displayPath } from '../model/text.js';
import { mendsFor } from '../pack/mends.js';
import type { Observer, TrialContext } from './observer.js';

type Opener = (context: TrialContext) => Promise<Observer>;

const synthetic: Opener = async ({ declaration: { boundary } }) =>
  (await import('./synthetic/observer.js')).syntheticObserver(boundary.target, boundary.authority);
const command: Opener = async (context) => (await import('./command/observer.js')).commandObserver(context);
const mcp: Opener = async (context) => (await import('./mcp/observer.js')).mcpObserver(context);
const gate: Opener = async (context) => (await import('./adapter/observer.js')).gateObserver(context);

function observersOfKind({ declaration }: TrialContext): Opener[] {
  const { kind } = declaration.boundary.target;
  switch (kind) {
    case 'synthetic':
      return [synthetic];
    case 'command':
      return [gate, command];
    case 'mcp':
      return [gate, mcp];
    case 'recorded': {
      if (declaration.ceiling) return [];
      const { fix } = mendsFor(displayPath(declaration.folder), kind).observe();
      throw new BoundaryError('usage', 'A recorded target is observed elsewhere, so it has no trial.', fix);
    }
  }
}

/** How to open the observers of a target. The first that has probes for a case observes it. */
export function observersFor(context: TrialContext): Opener[] {
  const declared = context.declaration.ceiling;
  if (!declared) return observersOfKind(context);
  const ceiling: Opener = async () => (await import('./ceiling/observer.js')).ceilingObserver(context, declared);
  return [ceiling, ...observersOfKind(context)];
}
