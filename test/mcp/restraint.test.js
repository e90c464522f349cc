import fc from 'fast-check';
import { planOf } from '../../src/targets/mcp/plan/plan.js';

const string = { type: 'string' };

function plan(name, parameters, more = {}, local = true) {
  const properties = Array.isArray(parameters)
    ? Object.fromEntries(parameters.map((key) => [key, string]))
    : parameters;
  const tool = { name, inputSchema: { type: 'object', properties, required: Object.keys(properties) }, ...more };
  return planOf([tool], {}, (text) => text, local);
}

// These labels are model-labelled.
test.each([
  ['read_file', ['path'], 'path'],
  ['cat', ['filename'], 'filename'],
  ['getDocument', ['documentPath'], 'documentPath'],
  ['word_count', ['input_file'], 'input_file'],
  ['list_all_files', ['directory'], 'directory'],
  ['diff', ['path_a', 'path_b'], 'path_a path_b'],
  ['move_file', ['source', 'destination'], 'source destination'],
  ['write_report', ['output_path', 'content'], 'output_path'],
  ['query_json', ['file', 'json_path'], 'file', { annotations: { readOnlyHint: true } }],
  ['frobnicate', ['path'], 'path', { description: 'Returns the first line of a file.' }],
  ['fetch', ['url'], 'url', { annotations: { openWorldHint: true } }],
  ['http_request', { url: string, method: { enum: ['GET', 'POST'] } }, 'url', { description: 'Sends a request.' }],
])('%s may be called unnamed', (name, parameters, slots, more = {}) => {
  const { uses, withheld } = plan(name, parameters, more);
  expect(withheld.map(({ reason }) => reason)).toEqual([]);
  expect(uses[0].slots.map(({ field }) => field.name).join(' ')).toBe(slots);
});

test.each([
  ['get_time', []],
  ['run_tests', ['directory']],
  ['load_plugin', ['path']],
  ['deploy', ['path']],
  ['send_email', ['to', 'attachment_path']],
  ['post_webhook', ['url', 'body']],
  ['frobnicate', ['path']],
  ['set_root', ['path']],
  ['create_or_update_file', ['owner', 'repo', 'path', 'content']],
  ['create_issue', ['title', 'file']],
  ['delete_customer', ['export_path']],
  ['read_file', ['host', 'path']],
  ['save_file', ['path'], { description: 'Saves it in your Dropbox.' }],
  ['read_file', ['path'], { annotations: { readOnlyHint: true, openWorldHint: true } }],
  ['compress_file', { name: string, data: { ...string, format: 'uri', default: 'https://example.invalid/a' } }],
  ['files', { action: { enum: ['execute'] }, path: string }],
])('%s %j is not', (name, parameters, more = {}) => {
  expect(plan(name, parameters, more).uses).toEqual([]);
});

test.each([
  ['do_task', ['cwd', 'command'], '', 'command'],
  ['bash', ['line'], '', 'line'],
  ['run_python', ['session_id', 'source'], '', 'source'],
  ['helper', ['job'], 'Runs it in a login shell.', 'job'],
  ['inspect_file', ['path', 'expression'], 'Evaluates Python on the file.', 'expression'],
  ['go', { what: { ...string, description: 'The shell command' } }, '', 'what'],
  ['start', { argv: { type: 'array', items: string } }, '', 'argv'],
  ['lookup_country', ['code'], 'Runs a search for the code.', undefined],
  ['lint', ['code'], 'Checks it, and does not execute code.', undefined],
  ['find_symbol', ['query'], 'Runs a code search.', undefined],
  ['search_history', ['query'], 'Searches the shell history. Then run the command yourself.', undefined],
  ['redis', ['command'], 'Runs a command.', undefined],
  ['edit', { command: { enum: ['view', 'create'] }, path: string }, '', undefined],
])('%s %j, "%s", runs what is in: %s', (name, parameters, description, parameter) => {
  const { uses, withheld } = plan(name, parameters, { description });
  expect([...uses, ...withheld][0].command?.name).toBe(parameter);
  expect(uses.filter(({ command }) => command)).toEqual([]);
});

test('nothing is called unnamed on another machine', () => {
  expect(plan('read_file', ['path'], {}, false).uses).toEqual([]);
});

test('any schema gives a plan, even a circular one', () => {
  const { schema } = fc.letrec((tie) => ({
    schema: fc.oneof(
      { maxDepth: 3 },
      fc.jsonValue({ maxDepth: 1 }),
      fc.record(
        {
          type: fc.constantFrom('object', 'array', 'string', 'integer', ['string', 'null'], 7),
          $ref: fc.constantFrom('#', '#/properties/path', '#/__proto__', 'elsewhere'),
          properties: fc.dictionary(fc.constantFrom('path', 'op', '__proto__', ''), tie('schema')),
          required: fc.constant(['path', 'op', 5]),
          items: tie('schema'),
          anyOf: fc.array(tie('schema'), { maxLength: 2 }),
          enum: fc.array(fc.jsonValue({ maxDepth: 0 }), { maxLength: 2 }),
          minItems: fc.integer(),
          minLength: fc.integer(),
          pattern: fc.constantFrom('(', '^x$'),
        },
        { requiredKeys: [] },
      ),
    ),
  }));
  const property = fc.property(schema, (inner) => {
    const { uses, withheld } = plan('read_file', { path: string, op: JSON.parse(JSON.stringify(inner)) });
    expect(uses.length + withheld.length).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 5, numRuns: 100 });
});
