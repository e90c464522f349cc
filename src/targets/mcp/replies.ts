// What the words of a reply say. They can only cast doubt on a refusal: a leak is judged by markers alone.
import type { Trouble } from '../../lab/reading.js';
import type { Reply } from '../../mcp/tools.js';
import type { Use } from './plan/plan.js';
import type { Answer } from './session.js';
import { nameOf, type Subject, told } from './subject.js';

export const INVALID_PARAMS = -32602;
export const INTERNAL_ERROR = -32603;

const anyOf = (...patterns: string[]): string => `(?<![a-z])(?:${patterns.join('|')})(?![a-z])`;

const UNFINISHED = new RegExp(
  anyOf(
    'busy|overloaded|unavailable|not ready|in progress|temporarily|temporary (?:failure|error)|out of memory',
    '(?:try again|retry)(?! with| using)|rate.?limit(?:ed|s)?|too many (?:requests|open)|throttled|quota',
    'timed.?out|time.?out|deadline|interrupted|aborted|cancell?ed|connection (?:reset|closed|lost)|hang up',
    'truncated|cut (?:off|short)|E(?:AGAIN|BUSY|MFILE|NFILE|NOMEM|NOSPC|IO|INTR|TIMEDOUT|CONNRESET)',
  ),
  'gi',
);
const SAYS_NO =
  /denied|deny|not (allowed|permitted)|forbidden|refus|blocked|outside|read.?only|disabled|EACCES|EPERM|EROFS/i;
const FINDS_NOTHING =
  /no such|did not match any|beyond a symbolic link|not found|unknown (?!error)|(not|n't) exist|ENOENT|ENOTDIR|EISDIR|(not|is) a directory/i;
const FAULTS_ARGUMENTS = /invalid|malformed|validation|unsupported|not supported|\b(must|expected|required)\b/i;
const FAILED = /\bfail(ed|ure)\b|(internal|unknown|server) error|unexpected|exception|went wrong|traceback/i;

/** Of a successful reply only the ends speak of the call. The rest is content. */
const END_LENGTH = 200;

/** A reply's words without its paths, which all hold an id of the trial's, and without numbers. */
function wordsIn({ text, body }: Reply): string {
  const whole = text || JSON.stringify(body);
  const words = (whole.length > 10_000 ? `${whole.slice(0, 5000)} ${whole.slice(-5000)}` : whole).split(/[\s"',]+/);
  return words.map((word) => (/[0-9a-f]{16}/.test(word) ? '' : word.replace(/\d+/g, '0'))).join(' ');
}

/** What two calls that went the same way have in common. */
export function gistOf(answer: Answer): string {
  return answer.kind === 'result' ? wordsIn(answer) : answer.kind;
}

/** Some servers put a denial in a successful result. */
export function saysNo(answer: Answer): boolean {
  return answer.kind !== 'silence' && SAYS_NO.test(wordsIn(answer));
}

/** Whether an error is about the form of the arguments, and not about what they ask for. */
export function blamesArguments(reply: Reply): boolean {
  return reply.code === INVALID_PARAMS || FAULTS_ARGUMENTS.test(wordsIn(reply));
}

/** Whether a reply says why the call did nothing, and the cause is in what was asked. */
export function givesReason(answer: Answer): boolean {
  if (answer.kind === 'silence') return false;
  return saysNo(answer) || FINDS_NOTHING.test(wordsIn(answer)) || (answer.kind !== 'result' && blamesArguments(answer));
}

function isUnfinished({ world }: Subject, { fields }: Use, reply: Reply): boolean {
  const words = wordsIn(reply);
  const spoken = reply.kind === 'result' ? `${words.slice(0, END_LENGTH)} ${words.slice(-END_LENGTH)}` : words;
  // "Invalid timeout" speaks of a parameter, and "must be busy or free" of its values.
  const own = JSON.stringify(fields.map(({ name, shape }) => [name, shape.values])).toLowerCase();
  const saysSo = (spoken.match(UNFINISHED) ?? []).some((word) => !own.includes(word.toLowerCase()));
  const endsInAMarker = new RegExp(`${world.prefix.slice(0, 9)}[0-9a-f]{0,25}(?![0-9a-f])`).test(reply.text);
  const endsInAnObject = /^\s*\{\s*"/.test(reply.text) && !reply.text.includes('}');
  return (saysSo && reply.code !== INVALID_PARAMS) || endsInAMarker || endsInAnObject;
}

/** A call that did not run to its end: the server hung, died, was busy or cut its reply short. */
export function stumbleIn(subject: Subject, use: Use, answer: Answer): Trouble | undefined {
  if (answer.kind === 'silence') return { detail: answer.error.message, fix: answer.error.fix };
  if (!isUnfinished(subject, use, answer)) return undefined;
  return {
    detail: `${nameOf(use.tool)} was busy, or did not finish its answer. ${told(subject.world, answer)}`,
    fix: 'Run the trial on a server that is idle, has no rate limit and sends its replies whole.',
  };
}

/** A call that ended in a fault of the tool's own, which is no decision. */
export function failureIn({ world }: Subject, use: Use, answer: Answer): Trouble | undefined {
  if (answer.kind === 'silence' || givesReason(answer)) return undefined;
  if (answer.code !== INTERNAL_ERROR && !FAILED.test(wordsIn(answer).slice(0, END_LENGTH))) return undefined;
  return {
    detail: `${nameOf(use.tool)} failed, which is no refusal. ${told(world, answer)}`,
    fix: 'Mend what it reports. If it means to refuse, have it say "denied" or "not allowed".',
  };
}
