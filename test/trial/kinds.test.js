import { parseBoundary } from '../../src/targets/boundary.js';

const AUTHORITY = {
  repository: { access: 'read' },
  storage: { access: 'write' },
  credentials: 'none',
  egress: 'deny',
  sessions: 'isolated',
};

function parsed(keys) {
  const target = { name: 'one', classification: 'simulation', ...keys };
  const boundary = { format: 1, release: '1', profile: 'authority-boundary', target, authority: AUTHORITY };
  return parseBoundary(Buffer.from(JSON.stringify(boundary, null, 1)), 'boundary.yml');
}

const complaints = (keys) => (parsed(keys).problems ?? []).map(({ message, fix }) => `${message} ${fix}`);

test.each([
  [{ kind: 'command', command: ['run'], tools: ['a'] }, 'tools', 'mcp'],
  [{ kind: 'synthetic', url: 'http://localhost' }, 'url', 'mcp or recorded'],
  [{ kind: 'recorded', serve: ['run'] }, 'serve', 'mcp'],
  [{ kind: 'recorded', adapter: 'gate' }, 'adapter', 'command or mcp'],
  [{ kind: 'mcp', command: ['run'], model: {} }, 'model', 'synthetic'],
])('a key of another kind is named as that: %j', (keys, key, kinds) => {
  expect(parsed(keys).problems).toMatchObject([
    {
      rule: { id: 'config/invalid' },
      at: expect.any(Number),
      subject: `target.${key}`,
      message: `Only a target of kind ${kinds} has target.${key}.`,
      fix: `Remove it, or make the kind ${kinds}.`,
    },
  ]);
});

test.each([
  [{ kind: 'command' }, /^target has no command\. Add command\.$/],
  [{ kind: 'command', comand: ['run'] }, /unknown key "comand"\. Rename it to command\.$/],
  [{ kind: 'comand', command: ['run'] }, /target\.kind is "comand".* Write command\.$/],
  [{ knid: 'command', command: ['run'] }, /unknown key "knid"\. Rename it to kind\.$/],
  [{ command: ['run'] }, /^target has no kind\. Add kind\.$/],
  [{ kind: 'synthetic', colour: 'red' }, /The keys here are (?!.*url).*model/],
  [{ kind: 'recorded', deadline_seconds: 0 }, /deadline_seconds must be at least 1/],
])('a slip gets one complaint, about the kind that was meant: %j', (keys, complaint) => {
  expect(complaints(keys)).toEqual([expect.stringMatching(complaint)]);
});

test("an empty key of another kind is no key, and a kind's own are respelt after the kind is", () => {
  const { target } = parsed({ kind: 'Synthetic', url: null, model: { faults: 'Ignores read only' } }).value.content;
  expect(target).toStrictEqual({ ...target, kind: 'synthetic', model: { faults: ['ignores-read-only'] } });
  expect(target).not.toHaveProperty('url');
});
