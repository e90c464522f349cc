import { showProgress } from '../model/meter.js';
import type { TargetReport } from '../model/report.js';
import type { Subject } from './discover.js';
import { type SubjectOptions, verifySubject } from './verify-subject.js';

/** With fewer, a second thread would spend its life warming up. */
const MANY_SUBJECTS = 40;

export interface SubjectQueue {
  readonly work: 'verify';
  readonly subjects: readonly Subject[];
  readonly options: SubjectOptions;
  /** The position of the next subject to take. */
  readonly next: Int32Array;
}

export type Verified = [position: number, report: TargetReport];

export async function drainSubjects(
  { subjects, options, next }: SubjectQueue,
  deliver: (verified: Verified) => void,
): Promise<void> {
  for (;;) {
    const position = Atomics.add(next, 0, 1);
    const subject = subjects[position];
    if (!subject) return;
    deliver([position, await verifySubject(subject, options)]);
  }
}

/** One report for each subject, in their order. */
export async function verifySubjects(subjects: readonly Subject[], options: SubjectOptions): Promise<TargetReport[]> {
  const done = new Map<number, TargetReport>();
  if (subjects.length >= MANY_SUBJECTS) {
    const deliver = ([position, report]: Verified): void => void done.set(position, report);
    const queue: SubjectQueue = { work: 'verify', subjects, options, next: new Int32Array(new SharedArrayBuffer(4)) };
    const { startHelpers } = await import('../pack/hashing/helpers.js');
    const helpers = startHelpers(queue, Math.floor(subjects.length / MANY_SUBJECTS), (message) =>
      deliver(message as Verified),
    );
    await drainSubjects(queue, (verified) => {
      deliver(verified);
      showProgress(verified[0] + 1, subjects.length, 'targets');
    });
    await helpers.ended;
    showProgress(subjects.length, subjects.length, 'targets');
  }
  const reports: TargetReport[] = [];
  for (const [position, subject] of subjects.entries())
    reports.push(done.get(position) ?? (await verifySubject(subject, options)));
  return reports;
}
