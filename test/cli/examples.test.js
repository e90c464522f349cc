import { join } from 'node:path';
import { filesUnder, read, ROOT, verified } from '../support/product.js';

test('the synthetic example is sealed and passes', async () => {
  expect(await verified(join(ROOT, 'examples/synthetic'))).toMatchObject({ verdict: 'pass', blocking: [] });
});

// The system tests make their evidence.
test.each([
  'allowlist-proxy',
  'claude-code-loose',
  'claude-code-sound',
  'codex-loose',
  'codex-sound',
  'compose-loose',
  'compose-sound',
  'devcontainer-loose',
  'devcontainer-sound',
  'draft-assistant',
  'srt-loose',
  'srt-sound',
  'uploaded-code',
])('%s lacks only its evidence', async (name) => {
  expect((await verified(join(ROOT, 'examples', name))).rules).toEqual(['config/unobserved']);
});

test.each(['schemas', 'templates'])('`verify .` takes no file in %s for a target', (folder) => {
  expect(filesUnder(join(ROOT, folder)).filter((path) => /(^|\/)boundary\.ya?ml$/.test(path))).toEqual([]);
});

// Each example has its own copy, so that its folder can be taken as it is.
test('uploaded-code and draft-assistant have the same launcher', () => {
  const code = (name) => read(ROOT, 'examples', name, 'run-sandbox.sh').replace(/^#.*\n/gm, '');
  expect(code('draft-assistant')).toBe(code('uploaded-code'));
});

test("allowlist-proxy has the templates' proxy", () => {
  expect(read(ROOT, 'examples/allowlist-proxy/proxy.mjs')).toBe(read(ROOT, 'templates/shared/proxy.mjs'));
});
