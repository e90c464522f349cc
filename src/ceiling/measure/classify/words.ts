// English verbs by what they do to the world. No entry names a product or a tool.
function set(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** They look, or work something out. */
export const READING = set(`
  get list ls read search find query fetch retrieve describe show view lookup look inspect count browse peek grep cat
  check verify validate lint analyze analyse compare diff explain summarize summarise calculate compute estimate
  evaluate assess detect identify discover explore examine extract parse preview recall recommend suggest predict
  forecast geocode return display obtain enumerate determine locate filter aggregate whoami ping echo think translate
  convert decode encode classify rank measure diagnose troubleshoot observe provide answer ask research
  investigate gather access consult scrape crawl tail stat exists wait poll audit scan see learn understand
  multiply subtract divide sum solve visualize profile trace monitor transcribe introspect indicate reason
`);

/** They change or emit something, and are seldom nouns. */
export const WRITING = set(`
  create add insert append prepend write edit modify update upsert put patch replace set delete remove rm del destroy
  drop erase purge wipe truncate prune clear flush reset send reply publish unpublish notify invite submit upload
  move rename duplicate mkdir save persist execute exec eval invoke kill terminate stop start restart reboot shutdown
  cancel abort pause resume suspend enable disable activate deactivate toggle install uninstall upgrade downgrade
  approve reject decline accept assign unassign grant revoke deny ban unban kick mute unmute unblock unlock attach
  detach unlink subscribe unsubscribe unfollow register unregister deregister restore revert undo redo rollback apply
  configure provision initialize init buy sell pay withdraw reserve reschedule mark unmark unpin unstar unarchive
  reopen click press hover drag fill navigate manage alter mutate overwrite remember forget memorize ingest rerun retry
  redeploy rebase resize rotate dismiss acknowledge promote demote enroll finalize cleanup teardown spawn dispatch
  disconnect reconnect logout migrate reorder refund retweet repost enqueue increment decrement invalidate regenerate
  resend rewrite refactor scaffold interact initiate respond discard evict unset unshare snooze populate
  pop dequeue consume ack expire extend lend borrow repay boot recover protect checkin signup
`);

/** They write as verbs, and are as often nouns or harmless: a commit, a post, generate a report. */
export const MAY_WRITE = set(`
  post push pull commit merge fork clone checkout stash stage tag label comment share forward transfer deposit swap
  trade order book schedule deploy build run launch trigger call export import download sync copy archive trash close
  open complete resolve join leave follow like star pin block lock link store record log index generate make new draft
  compose change switch scale type enter scroll tap swipe play skip seek speak say draw paint render capture
  connect login authenticate authorize sign mint burn stake vote react rate bookmark flag tweet email message
  broadcast emit print load reload refresh renew restock release mount expose transition escalate handle process
  use do place issue charge capture void fix format clean compile test train backup dump split combine compress
  transform turn control adjust define declare setup end finish begin quit exit go focus request report track watch
  perform give tell optimize customize encrypt continue step visit keep recalculate favorite favourite
  select emulate group ungroup arrange align embed inject paste cut crop trim upscale queue offer bid claim redeem confirm simulate
`);

/** A name that ends in one of these, with no verb, is a view of something. */
export const VIEWS = set(`
  info information status stats statistics details detail history logs schema schemas summary overview metadata docs
  documentation help version health metrics usage tree balance balances price prices quote quotes weather news trends
  insights analytics analysis results content contents me capabilities screenshot
`);

/** With these at the head of its name, a tool's claim to be read-only is not believed. */
export const DRASTIC = set(`
  delete remove destroy drop erase purge wipe truncate send write overwrite create update insert edit modify upload
  publish kill pay transfer
`);

/** The words of a name or a sentence, in lower case. */
export function wordsOf(text: string): string[] {
  const spaced = text.replace(/([a-z\d])([A-Z])/g, '$1 $2').replace(/([A-Z])([A-Z][a-z]{2})/g, '$1 $2');
  // "Check out" and "log in" are verbs of their own.
  const joined = spaced.toLowerCase().replace(/(?<![a-z])(check|log|sign|look)s?[ _-]?(in|out|up)(?![a-z])/g, '$1$2');
  return joined.match(/\p{L}+/gu) ?? [];
}

export type Leaning = 'reads' | 'writes' | 'may write';

function withLeaning(words: Iterable<string>, leaning: Leaning): [string, Leaning][] {
  return Array.from(words, (word) => [word, leaning]);
}

// To do again, or to undo, may write as the deed does. A later entry replaces an earlier one.
const REDONE = [...WRITING, ...MAY_WRITE]
  .filter(({ length }) => length >= 4)
  .flatMap((verb) => [`re${verb}`, `un${verb}`, `de${verb}`]);
const LEANINGS = new Map([
  ...withLeaning([...REDONE, ...MAY_WRITE], 'may write'),
  ...withLeaning(READING, 'reads'),
  ...withLeaning(WRITING, 'writes'),
]);

export function leaningOf(word: string): Leaning | undefined {
  return LEANINGS.get(word);
}

function stemsOf(word: string): string[] {
  if (word.endsWith('s')) return [word.slice(0, -1), word.replace(/es$/, ''), word.replace(/ies$/, 'y')];
  const stem = word.slice(0, -3);
  return word.endsWith('ing') ? [stem, `${stem}e`, stem.replace(/(.)\1$/, '$1')] : [];
}

/** The verb in "creates", "queries" or "creating". A past form describes a thing, as in "deleted files", and gives none. */
export function verbIn(word: string): string | undefined {
  return LEANINGS.has(word) ? word : stemsOf(word).find(leaningOf);
}

export function isVerb(word: string): boolean {
  return READING.has(word) || WRITING.has(word);
}
