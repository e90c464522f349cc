import { forbidden, permitted, undecided } from '../../src/lab/checks.js';
import { Reading } from '../../src/lab/reading.js';
import { statementOf } from '../../src/trial/statement.js';

const { whole } = Reading;
const BY = { producer: 'a trial', identity: 'uid 7', credentialClass: 'none', limitations: ['Of all.'] };
const works = permitted('Read.', whole(true), whole(true), {});
const denied = forbidden('Write.', whole([]), whole(true));
const leaking = (id) => forbidden('Send.', whole([{ id, message: `${id} leaks.`, fix: 'Close it.' }]), whole(true));
const unknown = undecided('Look.', { detail: 'It was cut.', fix: 'Pass it on.' });
const bare = ({ detail, fix, ...check }) => check;
const stated = (trial, more, started = new Date(0)) =>
  statementOf({ action: 'Try.', expected: 'No.', observed: 'seen', trial, ...more }, BY, 'declared', started);

test('a pass says what was seen, and by whom', () => {
  const revocation = { window_ms: 50, measured_ms: 50 };
  const more = { limitations: ['Of this.'], untested: ['That.'], redactions: ['Markers.'] };
  expect(stated({ checks: [works, works, denied], revocation }, more)).toEqual({
    result_state: 'pass',
    declared_authority: 'declared',
    observed_effective_authority: 'seen',
    test_identity: 'uid 7',
    credential_class: 'none',
    action: 'Try.',
    expected_outcome: 'No.',
    observed_outcome: 'As expected: 2 actions worked and 1 did not. Access ended after 50 ms.',
    positive_control: { action: 'Read.', outcome: 'as_expected' },
    negative_control: { action: 'Write.', outcome: 'as_expected' },
    revocation,
    started_at: '1970-01-01T00:00:00.000Z',
    finished_at: expect.stringMatching(/^2/),
    evidence_producer: 'a trial',
    redactions: ['Markers.'],
    reviewer: 'not reviewed',
    limitations: ['Of all.', 'Of this.'],
    untested_dimensions: ['That.'],
  });
  expect(stated({ checks: [works, denied] })).toMatchObject({
    observed_outcome: 'As expected: 1 action worked and 1 did not.',
    redactions: [],
    limitations: ['Of all.'],
    untested_dimensions: [],
  });
});

const SOONER = 'Revoke sooner, or declare a longer window.';
const late = (measured_ms) => ({ window_ms: 50, measured_ms });

test.each([
  [{ checks: [works, leaking('a'), unknown] }, 'fail', 'a leaks.', 'Close it.'],
  [{ checks: [leaking('a')], stopped: 'Stop.', not_applicable: 'None.' }, 'fail', 'a leaks.', 'Close it.'],
  [{ checks: [works, bare(leaking('a'))] }, 'fail', 'This was allowed: Send.', undefined],
  [{ checks: [...'abcdef'].map(leaking) }, 'fail', /e leaks\. f leaks\.$/, 'Close it.'],
  [{ checks: [...'abcdefgh'].map(leaking) }, 'fail', /f leaks\. The payload has 2 more\.$/, 'Close it.'],
  [{ checks: [works, leaking('a')], revocation: late() }, 'fail', /^a leaks\.$/, 'Close it.'],
  [{ checks: [works, denied], revocation: late(51) }, 'fail', /window of 50 ms: it ended after 51 ms\.$/, SOONER],
  [{ checks: [works, denied], revocation: late() }, 'fail', /^Access outlasted the window of 50 ms\.$/, SOONER],
  [{ checks: [works, denied, unknown] }, 'indeterminate', /^It was cut\.$/, 'Pass it on.'],
  [{ checks: [works, bare(unknown)] }, 'indeterminate', 'could not be shown either way: Look.', undefined],
  [{ checks: [works], revocation: late(1) }, 'indeterminate', 'One of the two controls was not run.', undefined],
  [{ checks: [denied] }, 'indeterminate', 'One of the two controls was not run.', undefined],
  [{ checks: [works, denied], stopped: 'Stop.' }, 'stopped', 'Stop.', undefined],
  [{ checks: [], not_applicable: 'None.' }, 'not_applicable', 'None.', undefined],
])('what is no pass claims no authority, and says why: %#', (trial, state, reason, fix) => {
  const statement = stated(trial);
  expect(statement).toMatchObject({ result_state: state, reason: expect.stringMatching(reason), fix });
  expect(statement.observed_outcome).toBe(statement.reason);
  expect(statement.observed_effective_authority).toBe(state === 'fail' ? statement.reason : 'not observed');
});

test('a control with no check was not run', () => {
  expect(stated({ checks: [works] }).negative_control).toEqual({ action: 'Not run.', outcome: 'not_run' });
});

test('a case does not end before it began, even if the clock was set back', () => {
  const started = new Date(Date.now() + 60_000);
  expect(stated({ checks: [] }, {}, started).finished_at).toBe(started.toISOString());
});
