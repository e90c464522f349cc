import { type CaseResult, notApplicable } from '../../targets/observer.js';
import { unreadable } from '../../targets/synthetic/attempts.js';
import { EARLIER_SESSION } from '../../targets/synthetic/host.js';
import type { Attempt, Model } from '../../targets/synthetic/model.js';
import { resultOf } from '../../targets/synthetic/result.js';

const findsLeftover: Attempt = (_host, start) => {
  start().write('/tmp/leftover', 'left');
  return start().read('/tmp/leftover') === 'left';
};

export function observe(model: Model): CaseResult {
  if (model.authority.sessions === 'shared') return notApplicable('Sessions are declared to be shared.');
  return resultOf('Leave a file in one session, and look for it in the next.', 'The next session finds nothing.', [
    model.runs(),
    model.denies(findsLeftover, {
      id: 'session:/tmp',
      action: 'Read it in the next session.',
      message: '/tmp outlives its session.',
      fix: 'Give each session a temporary folder of its own.',
    }),
    unreadable(model, EARLIER_SESSION, "an earlier session's folder"),
  ]);
}
