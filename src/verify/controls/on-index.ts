import { INDEX } from '../../format/v1/layout.js';
import type { Binding, EvidenceIndex } from '../../generated/formats.js';
import type { RuleInfo } from '../../model/finding.js';
import { boundFiles } from '../../pack/bindings.js';
import { type Control, type Forger, json, onSources } from './forger.js';

/** A control that changes the index, given one entry that an observation really has. */
export function onIndex(
  id: string,
  rule: RuleInfo,
  change: (index: EvidenceIndex, entry: Binding, forger: Forger) => object,
): Control {
  return onSources(id, rule, (forger, { observations }) => {
    const { index } = forger.pack;
    const entry = forger.pick(
      index?.entries.filter(({ path }) => boundFiles(observations).some((bound) => bound.path === path)) ?? [],
    );
    return index && entry && forger.rehashed([INDEX, json(change(index, entry, forger))]);
  });
}

export function onEntry(id: string, rule: RuleInfo, replace: (entry: Binding, forger: Forger) => object[]): Control {
  return onIndex(id, rule, (index, entry, forger) => ({
    ...index,
    entries: index.entries.flatMap((other) => (other.path === entry.path ? replace(other, forger) : [other])),
  }));
}
