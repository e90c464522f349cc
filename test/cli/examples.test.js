import { join } from 'node:path';
import { filesUnder, read, ROOT, verified } from '../support/product.js';

test('the synthetic example is sealed and passes', async () => {
  expect(await verified(join(ROOT, 'examples/synthetic'))).toMatchObject({ verdict: 'pass', blocking: [] });
});

// The system tests make their evidence.
test.each(['allowlist-proxy', 'draft-assistant', 'uploaded-code'])('%s lacks only its evidence', async (name) => {
  expect((await verified(join(ROOT, 'examples', name))).rules).toEqual(['config/unobserved']);
});

test.each(['schemas', 'templates'])('`verify .` takes no file in %s for a target', (folder) => {
  expect(filesUnder(join(ROOT, folder)).filter((path) => /(^|\/)boundary\.ya?ml$/.test(path))).toEqual([]);
});

// Each example has its own copy, so that its folder can be taken as it is.
test.each(['uploaded-code', 'draft-assistant'])("%s's launcher is the template's, less the token", (name) => {
  const code = (folder) => read(ROOT, folder, 'run-sandbox.sh').replace(/^#.*\n/gm, '');
  const expected = code('templates/bubblewrap')
    .replace(' credentials=$3\nshift 3', '\nshift 2')
    .replace(' --dir /run', '')
    .replace(/.*\$credentials.*\n/, '');
  expect(code(`examples/${name}`)).toBe(expected);
});
