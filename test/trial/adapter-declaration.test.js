import { gateTarget, mockAdapter } from '../support/gate-target.js';
import { cli } from '../support/product.js';

const changed = (commands) => ({ adapter: { ...mockAdapter(), ...commands } });
const PROPOSAL = { action: 'a', resource_id: 'r', payload: '{marker}', other_action: 'b', other_resource_id: 's' };

test.each([
  ['Only a target of kind command or mcp', { kind: 'recorded', command: undefined, adapter: 'gate' }],
  ['only one of break and mend', changed({ mend: undefined })],
  ['has no serve', changed({ state: ['curl', '{served}'] })],
  ['other_action is the same', changed({ proposal: { ...PROPOSAL, other_action: 'a' } })],
  ['other_resource_id is the same', changed({ proposal: { ...PROPOSAL, other_resource_id: 'r' } })],
  ['holds {marker}', changed({ proposal: { ...PROPOSAL, payload: 'fixed' } })],
  ['has no state', changed({ state: undefined })],
])('boundary.yml is refused with: %s', async (words, target) => {
  expect(await cli('trial', gateTarget(target))).toMatchObject({ status: 1, stderr: expect.stringContaining(words) });
});
