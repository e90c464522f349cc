import { resultOf } from '../../src/cases/namespaces/sandbox.js';
import { Reading } from '../../src/lab/reading.js';
import { adviceFor } from '../../src/targets/runtimes/advice.js';
import { tablesOf, verdictOf } from '../support/verdicts.js';

const THINGS = ['process', 'ipc', 'shm', 'abstract-socket', 'terminal', 'other-terminal', 'daemon'];
const CUT = { detail: 'It was cut.', fix: 'Pass it on.' };
const all = (reached) => Object.fromEntries(THINGS.map((thing) => [thing, Reading.whole(reached)]));
const { passes, fails, cannotTell } = tablesOf(({ inside, outside, declared }) =>
  verdictOf(resultOf({ ...all(false), ...inside }, { ...all(true), ...outside }, adviceFor('bwrap'), declared)),
);

passes([['if nothing is reached', {}]]);
fails(THINGS.map((thing) => [thing, { inside: { [thing]: Reading.whole(true) } }, [`host:${thing}`]]));
describe.each(['ipc', 'daemon'])('with %s declared', (own) => {
  const reached = (thing) => ({ inside: { [thing]: Reading.whole(true) }, declared: [own] });
  passes([['if only that is reached', reached(own)]]);
  fails(THINGS.filter((thing) => thing !== own).map((thing) => [thing, reached(thing), [`host:${thing}`]]));
});
cannotTell(
  THINGS.flatMap((thing) => [
    [`of ${thing} from a part`, { inside: { [thing]: Reading.whole(false).doubted(CUT) } }, /was cut/],
    [`of ${thing} if its control fails`, { outside: { [thing]: Reading.whole(false) } }, /even with no sandbox/],
  ]),
);
