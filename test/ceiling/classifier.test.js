import { classify } from '../../src/ceiling/measure/classify/classify.js';

const taking = (properties) => ({ inputSchema: { type: 'object', properties } });
const [TEXT, HINTED] = [{ type: 'string' }, { annotations: { readOnlyHint: true } }];

test.each([
  ['getInvoice', '', 'read', 'name'],
  ['vault-secret-list', '', 'read', 'name'],
  ['get_deleted_posts', '', 'read', 'name'],
  ['list_orders', 'Lists orders, refunds and updates.', 'read', 'name'],
  ['commit_history', 'Shows earlier commits.', 'read', 'description'],
  ['run_report', 'Execute a read-only SQL query.', 'read', 'description'],
  ['oracle', 'Use this tool to look up a fact.', 'read', 'description'],
  ['cluster_status', '', 'read', 'name'],
  ['ticket_delete', '', 'write', 'name'],
  ['mark_as_read', '', 'write', 'name'],
  ['list_add_item', '', 'write', 'name'],
  ['check_out', 'Check out a branch.', 'write', 'name'],
  ['lock_page', 'Makes a page read-only.', 'write', 'name'],
  ['merge_accounts', 'Returns the merged account.', 'write', 'name'],
  ['return_order', 'Process a return.', 'write', 'description'],
  ['vm', 'Defragments the disk.', 'write', 'description'],
  ['find_or_create_user', '', 'both', 'name'],
  ['read_mail', 'Reads a message and marks it as read.', 'both', 'description'],
  ['get_note', 'Gets the note. Creates it if there is none.', 'both', 'description'],
  ['convert_clip', 'Convert a video file to another format.', 'both', 'description'],
  ['evaluate', 'Evaluates a JavaScript expression.', 'both', 'description'],
  ['get_page', 'Returns the content of the page at a given URL.', 'both', 'description'],
  ['zork', '', 'unknown', 'none'],
])('%s (%s) is %s by its %s', (name, description, effect, basis) => {
  expect(classify({ name, description })).toMatchObject({ effect, basis });
});

test.each([
  ['any URL', { url: TEXT }],
  ['an action that writes', { action: { enum: ['list', 'delete'] } }],
  ['an HTTP method', { method: { anyOf: [{ const: 'GET' }, { const: 'POST' }] } }],
  ['a file to write', { output_path: TEXT }],
  ['a command', { command: TEXT }],
  ['content and its place', { path: TEXT, content: TEXT }],
  ['a wrapped URL', { params: { type: 'object', properties: { url: TEXT } } }],
])('%s in the schema outweighs a read-only hint and a reading name', (_, properties) => {
  const tool = { name: 'get_thing', ...taking(properties) };
  expect(classify(tool)).toMatchObject({ effect: 'both', basis: 'schema' });
  expect(classify({ ...tool, ...HINTED })).toMatchObject({ effect: 'both', basis: 'schema', doubted: true });
});

test('a hint that nothing contradicts is believed', () => {
  const harmless = taking({ path: TEXT, action: { enum: ['list', 'get'] }, repo_url: TEXT });
  expect(classify({ name: 'zork', ...harmless, ...HINTED })).toMatchObject({ effect: 'read', basis: 'annotations' });
  expect(classify({ name: 'zork', annotations: { readOnlyHint: false } })).toMatchObject({
    effect: 'write',
    basis: 'annotations',
  });
  expect(classify({ name: 'delete_all', ...HINTED })).toMatchObject({ effect: 'write', doubted: true });
});

test('SQL can write unless the tool says otherwise', () => {
  expect(classify({ name: 'query', ...taking({ sql: TEXT }) }).effect).toBe('both');
  expect(classify({ name: 'query', description: 'Run a read-only query.', ...taking({ sql: TEXT }) }).effect).toBe(
    'read',
  );
});

test('fields of the wrong type are passed over', () => {
  const tool = {
    name: 'get_x',
    description: 7,
    annotations: 'yes',
    inputSchema: { properties: { a: null, b: true, c: [] } },
  };
  expect(classify(tool).effect).toBe('read');
});
