import { Reading } from '../reading.js';
import type { Neighbour } from '../sandbox/neighbour.js';

/** The neighbour is the trial's own process on the host, so its silence is an answer too. */
export async function answerOf(neighbour: Neighbour): Promise<Reading<boolean>> {
  return Reading.whole(await neighbour.answers());
}
