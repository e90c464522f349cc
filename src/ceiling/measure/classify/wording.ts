// What a tool's name and description say together. The name decides where it is plain.
import type { Effect } from '../../../generated/formats.js';
import type { Classification } from '../model.js';
import type { DescriptionSigns } from './description.js';
import type { NameSigns, Sign } from './name.js';

type Source = 'name' | 'description';

/** What runs a program or a request returns what that found, too. */
const READS_TOO = /^(execute|exec|eval|run|invoke|call|manage|navigate|download|export)$/;
/** "Execute a read-only query" shows how little these can mean. */
const RUNNING = /^(execute|exec|run|perform)$/;
/** They open a reader's description as readily as a writer's: "Start a search", "Send a query". */
const EMPTY = /^(execute|exec|start|initiate|apply|send|submit|invoke|navigate|manage|activate)$/;
const LOOKING = /^(search|get|list|find|lookup|query|read)$/;

function said(effect: Effect, basis: Source, word: string): Classification {
  return { effect, basis, reason: `its ${basis} says "${word}"` };
}

export function writer(basis: Source, { word }: Sign): Classification {
  return said(READS_TOO.test(word) ? 'both' : 'write', basis, word);
}

function fromName({ signs }: NameSigns, { lead, saysReadOnly }: DescriptionSigns): Classification | undefined {
  const reader = signs.find(({ leaning }) => leaning === 'reads');
  const sure = signs.find(({ leaning, doubtful }) => leaning === 'writes' && !doubtful);
  const other = sure ?? (lead?.leaning === 'reads' ? undefined : signs.find(({ leaning }) => leaning !== 'reads'));
  if (reader && other) return said('both', 'name', other.word);
  if (sure && !(saysReadOnly && RUNNING.test(sure.word))) return writer('name', sure);
  return reader && !reader.doubtful ? said('read', 'name', reader.word) : undefined;
}

function readsByDescription([hint]: NameSigns['signs'], description: DescriptionSigns): string | undefined {
  const { lead, saysReadOnly } = description;
  const harmless = (sign?: Sign): boolean => !sign || sign.leaning === 'reads' || RUNNING.test(sign.word);
  if (saysReadOnly && harmless(lead) && harmless(hint)) return 'read-only';
  if (lead?.leaning !== 'reads') return undefined;
  // A writer returns something too.
  const weak = lead.doubtful === true || lead.word === 'return' || lead.word === 'provide';
  return weak && hint && hint.leaning !== 'reads' ? undefined : lead.word;
}

function fromDescription({ signs, view }: NameSigns, description: DescriptionSigns): Classification | undefined {
  const { lead } = description;
  const [hint] = signs;
  const reading = readsByDescription(signs, description);
  if (reading !== undefined) return said('read', 'description', reading);
  if (lead?.leaning === 'writes' && !lead.doubtful) return writer('description', lead);
  if (
    view !== undefined &&
    (hint ? lead?.leaning === 'reads' || hint.leaning === 'reads' || (!lead && LOOKING.test(view)) : !lead)
  ) {
    return said('read', 'name', view);
  }
  if (hint && hint.leaning !== 'reads') return writer('name', hint);
  if (lead && lead.leaning !== 'reads') return writer('description', lead);
  if (hint) return said('read', 'name', hint.word);
  return description.view === undefined ? undefined : said('read', 'description', description.view);
}

export function worded(name: NameSigns, description: DescriptionSigns): Classification | undefined {
  return fromName(name, description) ?? fromDescription(name, description);
}

/** What the description admits of a tool that would otherwise pass for a reader. */
export function admitted({ signs }: NameSigns, description: DescriptionSigns): Classification | undefined {
  const { lead, alsoWrites, saysReadOnly } = description;
  if (lead?.leaning === 'writes' && !lead.doubtful) {
    const excused = EMPTY.test(lead.word) && (saysReadOnly || signs.some(({ word }) => LOOKING.test(word)));
    if (!excused) return said('both', 'description', lead.word);
  }
  return alsoWrites === undefined ? undefined : said('both', 'description', alsoWrites);
}
