import type { Sign } from './name.js';
import { leaningOf, verbIn, VIEWS, wordsOf, WRITING } from './words.js';

export interface DescriptionSigns {
  /** The verb that it opens with. */
  readonly lead?: Sign;
  /** A verb that writes, in a later clause: "reads the mail and deletes it". */
  readonly alsoWrites?: string;
  readonly saysReadOnly: boolean;
  /** A word such as "statistics", for a description that has no verb. */
  readonly view?: string;
  readonly fetchesUrl: boolean;
}

/** A description can be pages of advice, often about other tools. What the tool itself does comes first. */
const READ_CHARACTERS = 600;
const LEAD_WORDS = 6;
const VERB_LIST_CHARACTERS = 20;

const PREAMBLE = new RegExp(
  String.raw`^\W*(?:(?:always |only )?(?:use|call) (?:this|it)(?: \w+)?(?: when(?:ever)? (?:you|the user) \w+)? (?:to|for)|` +
    String.raw`(?:this|the|an?) (?:\w+ )?(?:tool|function|endpoint|method)(?: (?:is used|can be used|allows you|lets you|helps you|will|that|to|for))*(?: to)?)\b`,
  'i',
);
const READ_ONLY =
  /\bread[- ]?only\b(?! (?:mode|flag))|\bonly select\b|\bselect (?:quer|statement|sql)|\bno side[- ]effects|\b(?:not|never|without) (?:modify|chang|writ|mutat|alter)/i;
const LATER_CLAUSE = /(?:\b(?:and|or|then|also|optionally|automatically|will|it can)|[,/]) *(?=([a-z]+)\b *(\S*))/gi;
const SIDE_EFFECT =
  /\b(?:sav|writ|stor|download|export)(?:e|es|s|ed|ing|ten)?\b[^.]{0,50}\b(?:to (?:an? |the )?(?:\w+ )?(?:disk|file|folder|directory|path|location)|locally)\b|\bmark(?:s|ing)?\b[^.]{0,30}\bas (?:read|seen)/i;
const ANY_URL =
  /\b(?:fetch|download|scrap|crawl|visit|load|read|retriev|get|return|extract|content|open)\w*\b[^.]{0,60}\b(?:(?:from|at|of|on|or) (?:an?|any|the|one or more|multiple)? ?(?:given|specified|provided|specific|single|arbitrary|web|remote|public)? ?urls?|any (?:url|web ?page|website))\b|^\W*fetch(?:es)? (?:an? |the )?(?:url|web ?site|web ?page)s?\b/i;

const RUNS_CODE =
  /^\W*(?:\w+ly )?(?:execut|evaluat|run)\w* (?:\w+ ){0,3}(?:javascript|python|code|script|command)s?\b|\brepl\b/i;
/** To convert a value is to work something out. To convert a file or a record is to make or change one. */
const MAKES_FILE =
  /^\W*converts?\b.*\b(?:files?|pdf|documents?|video|audio|images?|existing)\b|\bto an? (?:new )?file\b/i;

function sentencesOf(text: string): string[] {
  const untagged = text.replace(/^\s*(?:\[[^\]]*\]|<[^>]*>|[\w ]{1,24}\|)\s*/, '');
  return untagged.split(/(?<=[.!?])\s+|\n+/).filter((sentence) => /\p{L}/u.test(sentence));
}

/** In "perform a web search" the noun says what is done. */
const LOOKING_NOUN =
  /^(?:perform|conduct|run|execute|do|generate)s? (?:[a-z]+ ){0,4}?(search|lookup|analysis|retrieval|calculation|summary)/;

/** A verb that is in no list is known by its ending or its object. Most such verbs change something. */
function unlistedVerb([first = '', second = '']: readonly string[]): Sign | undefined {
  if (
    verbIn(first) !== undefined ||
    /^(given|for|in|on|with|from|if|when|as|is|of|to|after|before|takes?)$/.test(first)
  )
    return undefined;
  const isVerb = /^.{3,}(ize|ise)s?$/.test(first) || /^(an?|the|all)$/.test(second);
  return isVerb ? { leaning: 'may write', word: first } : undefined;
}

function leadOf(sentence: string): Sign | undefined {
  const all = wordsOf(sentence.replace(PREAMBLE, ''));
  const noun = LOOKING_NOUN.exec(all.join(' '))?.[1];
  if (noun !== undefined) return { leaning: 'reads', word: noun };
  const words = all.slice(0, LEAD_WORDS);
  const signs = words.flatMap((written, index): Sign[] => {
    const word = verbIn(written);
    const leaning = word === undefined ? undefined : leaningOf(word);
    return word !== undefined && leaning ? [{ word, leaning, doubtful: index > 1 }] : [];
  });
  const sure = signs.find(({ doubtful }) => !doubtful);
  return unlistedVerb(words) ?? sure ?? signs.find(({ leaning }) => leaning !== 'may write');
}

/** Only a verb that agrees with the opening one, or has an object: "issues and updates" are things that are listed. */
function laterWriter(sentence: string): string | undefined {
  const inflected = wordsOf(sentence)[0]?.endsWith('s') ?? false;
  for (const match of sentence.replace(/\([^)]*\)/g, '').matchAll(LATER_CLAUSE)) {
    const [joint, written = '', next = ''] = match;
    const word = written.toLowerCase();
    const verb = word.endsWith('ing') ? undefined : verbIn(word);
    if (verb === undefined || !WRITING.has(verb)) continue;
    const hasObject = /^(it|them|an?|the|all|its|their|new|one)\b/i.test(next);
    const alsoNoun = /^(update|start|stop|set|patch|reply|edit|click|refund|upgrade|upload|press|install)$/.test(verb);
    const inListOfThings = /^[,/]/.test(joint) && match.index > VERB_LIST_CHARACTERS;
    if (hasObject || (!alsoNoun && !inListOfThings && inflected === (word !== verb))) return verb;
  }
  return undefined;
}

function sideEffectIn(first: string, opening: string): string | undefined {
  const [phrase] = RUNS_CODE.exec(first) ?? MAKES_FILE.exec(first) ?? SIDE_EFFECT.exec(opening) ?? [];
  return phrase && wordsOf(phrase)[0];
}

export function descriptionSigns(description: string): DescriptionSigns {
  const text = description.slice(0, READ_CHARACTERS);
  const [first = '', second = ''] = sentencesOf(text);
  const lead = leadOf(first);
  const fallback = lead ? undefined : leadOf(second);
  const opening = `${first} ${second}`;
  // A second sentence counts when the tool is its subject: "Creates it if there is none."
  const [secondVerb = ''] = wordsOf(second.replace(/^(it|this( tool)?|also|automatically) /i, ''));
  const continues =
    /^(?!accept|reject).*s$/.test(secondVerb) && WRITING.has(verbIn(secondVerb) ?? '') ? verbIn(secondVerb) : undefined;
  return {
    lead: lead ?? (fallback && { ...fallback, doubtful: true }),
    alsoWrites: laterWriter(first) ?? continues ?? sideEffectIn(first, opening),
    saysReadOnly:
      READ_ONLY.test(text) &&
      !/\b(not|unless|if) read[- ]?only|\b(insert|update|delete)\b.{0,40}\b(support|allow)/i.test(text),
    view: lead ? undefined : wordsOf(first).find((word) => VIEWS.has(word) || word === 'data'),
    fetchesUrl: ANY_URL.test(first),
  };
}
