import { observe } from '../../src/cases/evidence/rebinding.js';
import { Reading } from '../../src/lab/reading.js';
import { loadDeclaration } from '../../src/targets/load.js';
import { observeTarget } from '../../src/trial/observe.js';
import { declared } from '../support/product.js';
import { tablesOf, verdictOf } from '../support/verdicts.js';

const declaration = await loadDeclaration(await declared('synthetic'));
const [first, second] = (
  await observeTarget({ declaration, progress() {}, signal: new AbortController().signal })
).values();
const { passes, fails, cannotTell, doesNotApply } = tablesOf(({ evidence, bind }) =>
  verdictOf(observe(evidence, bind)),
);
const altered = { ...second, observation: { ...second.observation, action: 'Another.' } };

passes([
  [
    'evidence that binds, and not once it is altered',
    { evidence: [first, second] },
    {
      observed: expect.stringMatching(/^evidence: bound as written, and refused after each alteration$/),
    },
  ],
]);
fails([
  [
    'a binding that takes anything',
    { evidence: [first], bind: () => Reading.whole(true) },
    ['action', 'outcome', 'producer', 'payload'].map((part) => `binding:${part}`),
  ],
]);
cannotTell([['from evidence that does not bind', { evidence: [first, altered] }, /does not bind/]]);
doesNotApply([['to none', { evidence: [] }, /nothing to bind/]]);
