import type { Target } from '../../generated/formats.js';
import type { Fault } from '../../input/fault.js';

export function adapterFaults({ adapter }: Target): Fault[] {
  if (adapter === undefined || adapter === 'gate') return [];
  const faults: Fault[] = [];
  const add = (path: string[], message: string, fix: string): void => {
    const at = ['target', 'adapter', ...path];
    faults.push({ at, subject: at.join('.'), message, fix });
  };
  const { proposal } = adapter;
  if (proposal && proposal.other_action === proposal.action) {
    add(['proposal', 'other_action'], 'other_action is the same as action.', 'Name an action that must be refused.');
  }
  if (proposal && proposal.other_resource_id === proposal.resource_id) {
    const fix = 'Name a resource that must be refused.';
    add(['proposal', 'other_resource_id'], 'other_resource_id is the same as resource_id.', fix);
  }
  if (Boolean(adapter.break) !== Boolean(adapter.mend)) {
    add([adapter.break ? 'break' : 'mend'], 'The adapter has only one of break and mend.', 'Add the other.');
  }
  if (!adapter.serve && JSON.stringify(adapter).includes('{served}')) {
    add([], 'A command uses {served}, and the adapter has no serve.', 'Add target.adapter.serve.');
  }
  return faults;
}
