import { type Leaning, leaningOf, VIEWS, wordsOf } from './words.js';

export interface Sign {
  readonly leaning: Leaning;
  readonly word: string;
  /** Another word points the other way, or this one is weak. The description is then asked. */
  readonly doubtful?: boolean;
}

const CONJUNCTIONS = new Set(['and', 'or', 'then', 'n']);
/** These lead a reader's name whatever follows. Other reading verbs are also things: a list, a view, a query. */
const PLAINLY_READING = new Set(['get', 'read', 'describe', 'retrieve', 'fetch', 'show', 'find', 'list', 'search']);

/** These can as well mean a deed: return an order, answer a call, display a notice. */
const LOOSELY_READING = /^(return|answer|provide|display|monitor|profile|trace|filter|rank|access|audit|poll|learn)$/;

function signsIn(words: readonly string[]): Sign[] {
  return words.flatMap((word) => {
    const leaning = leaningOf(word);
    return leaning ? [{ leaning, word }] : [];
  });
}

function clauseSign(words: readonly string[]): Sign | undefined {
  const signs = signsIn(words);
  const [first] = signs;
  const sure = signs.find(({ leaning }) => leaning !== 'may write');
  const writer = signs.find(({ leaning }) => leaning === 'writes');
  if (!sure) return first && { ...first, doubtful: true };
  // As in list_add_item and get_update_status.
  if (writer) return writer === sure ? writer : { ...writer, doubtful: true };
  if (sure === first) {
    const clear = PLAINLY_READING.has(sure.word) || signs.every(({ leaning }) => leaning === 'reads');
    return { ...sure, doubtful: !clear || LOOSELY_READING.test(sure.word) };
  }
  // As in commit_list and run_query, where the last word is either the verb or what is acted on.
  return first && { ...first, doubtful: true };
}

export interface NameSigns {
  /** One for each clause of a name such as get_or_create. */
  readonly signs: readonly Sign[];
  /** The last word, where it makes a name read like that of a view. */
  readonly view?: string;
}

export function nameSigns(name: string): NameSigns {
  const words = wordsOf(name);
  const clauses: string[][] = [[]];
  for (const word of words) {
    if (CONJUNCTIONS.has(word)) clauses.push([]);
    else clauses.at(-1)?.push(word);
  }
  const last = words.at(-1) ?? '';
  const viewing = VIEWS.has(last) || ['get', 'list', 'search', 'describe'].includes(last);
  // A lone word before "and" is a verb, known or not.
  const [[opening = '', ...more] = [], next] = clauses;
  const strange: Sign[] =
    next && more.length === 0 && !leaningOf(opening) ? [{ leaning: 'may write', word: opening }] : [];
  return {
    signs: [...clauses.flatMap((clause) => clauseSign(clause) ?? []), ...strange],
    view: viewing ? last : undefined,
  };
}
