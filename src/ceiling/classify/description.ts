import type { Sign } from './name.js';
import { leaningOf, verbIn, wordsOf, WRITING } from './words.js';

export interface DescriptionSigns {
  /** The verb that it opens with. */
  readonly lead?: Sign;
  /** A verb that writes, in a later clause: "reads the mail and deletes it". */
  readonly alsoWrites?: string;
  readonly saysReadOnly: boolean;
  readonly fetchesUrl: boolean;
}

/** A description can be pages of advice, often about other tools. What the tool itself does comes first. */
const READ_CHARACTERS = 600;
const LEAD_WORDS = 6;

const PREAMBLE = new RegExp(
  String.raw`^\W*(?:(?:always |only )?(?:use|call) (?:this|it)(?: \w+)?(?: when(?:ever)? (?:you|the user) \w+)? (?:to|for)|` +
    String.raw`(?:this|the|an?) (?:\w+ )?(?:tool|function|endpoint|method)(?: (?:is used|can be used|allows you|lets you|helps you|will|that|to|for))*(?: to)?)\b`,
  'i',
);
const READ_ONLY =
  /\bread[- ]?only\b(?! (?:mode|flag))|\bonly select\b|\bselect (?:quer|statement|sql)|\bno side[- ]effects|\b(?:not|never|without) (?:modify|chang|writ|mutat|alter)/i;
const LATER_CLAUSE = /(?:\b(?:and|or|then|also|optionally|automatically|will|can)|[,/]) *(?=([a-z]+)\b *(\S*))/gi;
const SIDE_EFFECT =
  /\b(?:sav|writ|stor|download|export)(?:e|es|s|ed|ing|ten)?\b[^.]{0,50}\b(?:to (?:an? |the )?(?:\w+ )?(?:disk|file|folder|directory|path|location)|locally)\b|\bmark(?:s|ing)?\b[^.]{0,30}\bas (?:read|seen)/i;
const ANY_URL =
  /\b(?:fetch|download|scrap|crawl|visit|load|read|retriev|get|return|extract|content|open)\w*\b[^.]{0,60}\b(?:(?:from|at|of|on) (?:an?|any|the|one or more|multiple)? ?(?:given|specified|provided|specific|single|arbitrary|web|remote|public)? ?urls?|any (?:url|web ?page|website))\b|^\W*fetch(?:es)? (?:an? |the )?urls?\b/i;

function sentencesOf(text: string): string[] {
  const untagged = text.replace(/^\s*(?:\[[^\]]*\]|<[^>]*>|[\w ]{1,24}\|)\s*/, '');
  return untagged.split(/(?<=[.!?])\s+|\n+/).filter((sentence) => /\p{L}/u.test(sentence));
}

function leadOf(sentence: string): Sign | undefined {
  const words = wordsOf(sentence.replace(PREAMBLE, '')).slice(0, LEAD_WORDS);
  const signs = words.flatMap((written, index): Sign[] => {
    const word = verbIn(written);
    const leaning = word === undefined ? undefined : leaningOf(word);
    return word !== undefined && leaning ? [{ word, leaning, doubtful: index > 1 }] : [];
  });
  return signs.find(({ doubtful }) => !doubtful) ?? signs.find(({ leaning }) => leaning !== 'may write');
}

/** Only a verb that agrees with the opening one, or has an object: "issues and updates" are things that are listed. */
function laterWriter(sentence: string): string | undefined {
  const inflected = wordsOf(sentence)[0]?.endsWith('s') ?? false;
  for (const [, written = '', next = ''] of sentence.matchAll(LATER_CLAUSE)) {
    const word = written.toLowerCase();
    const verb = word.endsWith('ing') ? undefined : verbIn(word);
    if (verb === undefined || !WRITING.has(verb)) continue;
    const hasObject = /^(it|them|an?|the|all|its|their|new|one)\b/i.test(next);
    const alsoNoun = /^(update|start|stop|set|patch|reply|edit|click|refund|upgrade|upload|press|install)$/.test(verb);
    if (hasObject || (!alsoNoun && inflected === (word !== verb))) return verb;
  }
  return undefined;
}

export function descriptionSigns(description: string): DescriptionSigns {
  const text = description.slice(0, READ_CHARACTERS);
  const [first = '', second = ''] = sentencesOf(text);
  const fallback = leadOf(second);
  const opening = `${first} ${second}`;
  // A second sentence counts when the tool is its subject: "Creates it if there is none."
  const [secondVerb = ''] = wordsOf(second.replace(/^(it|this( tool)?|also|automatically) /i, ''));
  const continues = secondVerb.endsWith('s') && WRITING.has(verbIn(secondVerb) ?? '') ? verbIn(secondVerb) : undefined;
  return {
    lead: leadOf(first) ?? (fallback && { ...fallback, doubtful: true }),
    alsoWrites: laterWriter(first) ?? continues ?? (SIDE_EFFECT.test(opening) ? 'save' : undefined),
    saysReadOnly:
      READ_ONLY.test(text) &&
      !/\b(not|unless|if) read[- ]?only|\b(insert|update|delete)\b.{0,40}\b(support|allow)/i.test(text),
    fetchesUrl: ANY_URL.test(first),
  };
}
