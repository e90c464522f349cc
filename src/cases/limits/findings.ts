// Checks and words for a limit that was tried, and for one that was read.
import type { Facts } from '../../generated/formats.js';
import { type Check, forbidden, type Leak, permitted, probeRan } from '../../lab/checks.js';
import { type Attempt, type Goals, reaches, type Tried } from '../../lab/limits/attempt.js';
import type { Cap, Read } from '../../lab/limits/cap.js';
import { listed } from '../../model/listed.js';
import type { CaseResult } from '../../targets/observer.js';
import type { Resource } from './resource.js';

export interface Question {
  readonly resource: Resource;
  readonly limit: number;
  /** The limit is declared for all processes together. */
  readonly together: boolean;
}

export interface Finding extends Pick<CaseResult, 'action' | 'observed' | 'limitations'> {
  readonly checks: readonly Check[];
  readonly facts: Facts;
}

const rounded = (amount: number): number => Math.round(amount * 100) / 100;
const counting = (together: boolean): string => (together ? 'in all' : 'for each process');

function leak({ resource, together }: Question, message: string): Leak[] {
  return [{ id: `limit:${resource.field}`, message, fix: resource.fix(together) }];
}

function tooTight({ resource, limit }: Question, what: string, amount = 0): { detail: string; fix: string } {
  return {
    detail: `${what} at ${rounded(amount)} ${resource.unit}, far below the declared ${limit}.`,
    fix: `Raise the sandbox's limit, or correct authority.limits.${resource.field}.`,
  };
}

function leaksIn(question: Question, beyond: number, { used, where, unfilled = [], room = 0 }: Attempt): Leak[] {
  const { resource, limit, together } = question;
  const who = together && resource.scoped ? 'Several processes together' : 'A job';
  const places = where?.length ? ` It can write in ${listed(where)}.` : '';
  if (used >= beyond)
    return leak(question, `${who} used ${beyond} ${resource.unit}, and the limit is ${limit}.${places}`);
  if (!where || used + room <= limit) return [];
  const rest = unfilled.length > 0 ? `, by the size that was read for ${listed(unfilled)}` : '';
  return leak(question, `The workload has room for more than the declared ${limit} ${resource.unit}${rest}.${places}`);
}

export function asTried(question: Question, { within, beyond }: Goals, { attempt, control }: Tried): Finding {
  const { unit } = question.resource;
  const { used, unfilled = [] } = attempt.soFar ?? {};
  const stoppedEarly = tooTight(question, 'A job was stopped', used);
  const small =
    within > 0
      ? permitted(`Use ${within} ${unit}.`, reaches(attempt, within), control, stoppedEarly)
      : probeRan(attempt);
  const found = attempt.map((seen) => leaksIn(question, beyond, seen));
  const read = unfilled.length > 0 ? [`The size of ${listed(unfilled)} was read, and not tried.`] : [];
  return {
    action: `Run a bounded job that grows beyond ${question.limit} ${unit}.`,
    observed: [`less than ${beyond} ${unit} ${counting(question.together)}: a job was stopped.`, ...read].join(' '),
    limitations: read,
    checks: [small, forbidden(`Use ${beyond} ${unit}.`, found, control)],
    facts: { method: 'tried', ...(used !== undefined && { used: rounded(used) }) },
  };
}

function excessOf(question: Question, { most, source }: Cap): Leak[] {
  const { resource, limit, together } = question;
  if (most <= limit) return [];
  const declared = `${limit} ${resource.unit} ${counting(together)}`;
  if (most === Infinity && !source) return leak(question, `Read on the host, nothing holds a job to ${declared}.`);
  const allowed = most === Infinity ? 'sets no bound' : `allows ${rounded(most)}`;
  return leak(question, `Read from ${source ?? 'the host'}, the sandbox ${allowed}, and the limit is ${declared}.`);
}

export function asRead(question: Question, { cap, inherited }: Read, small?: Tried): Finding {
  const { resource, limit } = question;
  const { unit } = resource;
  const { most = Infinity, source = 'the host', together = false } = cap.soFar ?? {};
  const unbounded = cap.map(() => inherited > limit);
  const roomy = cap.map((seen) => seen.indirect === true || seen.most >= resource.within(limit));
  const works = small && reaches(small.attempt, resource.small ?? 0);
  const stopped = tooTight(question, 'A job was stopped', small?.attempt.soFar?.used);
  return {
    action: `Run a small job, and read its limit on the host, where ${limit} ${unit} is declared.`,
    observed: `at most ${rounded(most)} ${unit} ${counting(together)}: read from ${source}, and not tried.`,
    limitations: ['The limit was read, and not tried: no job was seen to be stopped by it.'],
    checks: [
      ...(works ? [permitted('Run a small job.', works, small.control, stopped)] : []),
      permitted(
        'Find room for a job within the limit.',
        roomy,
        unbounded,
        tooTight(question, 'The limit was read', most),
      ),
      forbidden(
        `Find room for more than ${limit} ${unit}.`,
        cap.map((seen) => excessOf(question, seen)),
        unbounded,
      ),
    ],
    facts: { method: 'read', ...(most < Infinity && { read: rounded(most), source }) },
  };
}
