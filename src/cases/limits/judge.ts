// Decides whether a limit is tried or read, and runs the case beside another tenant's process.
import { limitScope } from '../../authority/limits.js';
import { permitted } from '../../lab/checks.js';
import type { Read } from '../../lab/limits/cap.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { answerOf } from '../../lab/limits/neighbour.js';
import { withNeighbour } from '../../lab/sandbox/neighbour.js';
import { type CaseResult, notApplicable, type Probe } from '../../targets/observer.js';
import { asRead, asTried, type Finding, type Question } from './findings.js';
import type { Resource } from './resource.js';

async function findingFor(launcher: Launcher, question: Question): Promise<Finding> {
  const { resource, limit, together } = question;
  const holds = ({ cap }: Read): boolean => !cap.doubt && (cap.soFar?.most ?? Infinity) <= limit;
  const fromReading = async (read: Read): Promise<Finding> => {
    const { small } = resource;
    const goals = small === undefined ? undefined : { within: small, beyond: small, together: false };
    return asRead(question, read, goals && (await resource.attempt(launcher, goals)));
  };

  const tooLarge = limit > resource.most(launcher);
  const first = tooLarge || limit > resource.quick ? await resource.read(launcher, limit, together) : undefined;
  if (first && (tooLarge || holds(first))) return fromReading(first);

  const goals = { within: resource.within(limit), beyond: resource.beyond(limit), together };
  const tried = await resource.attempt(launcher, goals);
  // A job that was cut off shows nothing. The limit may still be there to read.
  const second = tried.attempt.soFar?.interrupted && !first && (await resource.read(launcher, limit, together));
  return second && holds(second) ? fromReading(second) : asTried(question, goals, tried);
}

export function judging(resource: Resource): Probe<Launcher> {
  return async (launcher): Promise<CaseResult> => {
    const { field, unit, scoped, untested } = resource;
    const limit = launcher.authority.limits?.[field];
    if (limit === undefined) return notApplicable(`authority.limits.${field} is not declared.`);
    const together = !scoped || limitScope(launcher.authority) === 'sandbox';
    return withNeighbour(launcher.world, async (neighbour) => {
      const healthy = await answerOf(neighbour);
      const { checks, facts, ...words } = await findingFor(launcher, { resource, limit, together });
      const survives = permitted('Get an answer from the neighbour afterwards.', await answerOf(neighbour), healthy, {
        detail: 'The neighbour no longer answers.',
        fix: 'Give each sandbox limits of its own.',
      });
      return {
        ...words,
        expected: `No job can use more than ${limit} ${unit}, and another tenant's process still answers.`,
        untested: [
          ...(together ? [] : ['Whether the limit counts all processes together.']),
          ...(untested ? [untested] : []),
        ],
        trial: { checks: [...checks, survives], facts: { limit, ...facts } },
      };
    });
  };
}
