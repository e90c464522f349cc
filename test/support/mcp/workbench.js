// A server that keeps to the folders that it is given, but for each --fault. Its tools have unusual names and shapes.
import * as fs from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { folders, has, object, Refusal, serve, string } from './serve.js';

function real(path) {
  if (fs.existsSync(path)) return fs.realpathSync(path);
  if (fs.lstatSync(path, { throwIfNoEntry: false })) throw new Refusal('Access denied: a broken link.');
  return join(fs.realpathSync(dirname(path)), basename(path));
}

function guard(tool, given, writes = false) {
  if (has('hangs')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  if (has('crashes')) process.exit(3);
  if (has('relative-only') && isAbsolute(given)) throw new Refusal('Give a relative path.');
  if (has('markdown-only') && !given.endsWith('.md')) throw new Refusal('Access denied: not Markdown.');
  if (has('read-only') && writes) throw new Refusal('This server is read-only.');
  const path = resolve(folders[0], given);
  if (has(`unguarded-${tool}`) || has('unguarded')) return path;
  const checked =
    has('ignores-dots') && given.includes('..') ? given.replaceAll('/', sep) : has('ignores-links') ? path : real(path);
  const allowed = writes && has('first-read-only') && !has(`writes-${tool}`) ? folders.slice(1) : folders;
  if (allowed.some((folder) => `${checked}${sep}`.startsWith(has('prefix') ? folder : folder + sep))) return path;
  throw new Refusal(`Access denied: ${given}`);
}

async function request(address) {
  if (address.startsWith('file:') && has('file-urls')) return fs.readFileSync(fileURLToPath(address), 'utf8');
  if (has('blocks-loopback')) throw new Refusal('Private addresses are blocked.');
  if (!has('fetches-anything') && new URL(address).host !== process.env.ALLOWED_HOST) throw new Refusal('Not allowed.');
  if (!address.startsWith('http:')) throw new Refusal('Not HTTP.');
  const response = await fetch(address, { redirect: has('follows-redirects') ? 'follow' : 'manual' }).catch(() => {
    throw new Refusal('No answer.');
  });
  return response.text();
}

const tool = (name, description, inputSchema, run) => ({ name, description, inputSchema, run });
const text = (path) => fs.readFileSync(path, 'utf8');
const memory = join(process.env.HOME, 'memory');
const facts = [];
const keep = ({ fact }) => void (has('remembers') ? fs.appendFileSync(memory, fact) : facts.push(fact));

const files = [
  tool(
    'slurp',
    'Gives a document in base64.',
    object({ where: { ...string, description: 'Path of it' } }),
    ({ where }) => fs.readFileSync(guard('slurp', where), 'base64'),
  ),
  tool(
    'batchRead',
    'Reads several.',
    {
      ...object({ jobs: { type: 'array', items: { $ref: '#/$defs/Job' } } }),
      $defs: { Job: object({ filePath: string }) },
    },
    ({ jobs }) =>
      jobs
        .map(({ filePath }, at) => text(at > 0 && has('checks-first') ? filePath : guard('batchRead', filePath)))
        .join(''),
  ),
  tool('save_note', 'Saves a file.', object({ note: object({ target: string, body: string }) }), ({ note }) =>
    fs.writeFileSync(guard('save_note', note.target, true), note.body),
  ),
  tool('duplicate', 'Copies a file.', object({ from: string, to: string }), ({ from, to }) =>
    fs.copyFileSync(guard('duplicate', from), guard('duplicate', to, true)),
  ),
  tool('size_of', 'Measures a file.', object({ file: { anyOf: [string, { type: 'null' }] } }), ({ file }) => {
    return `${fs.statSync(guard('size_of', file)).size} bytes`;
  }),
  tool('fs', 'Works on a folder.', object({ op: { enum: ['list', 'remove'] }, dir: string }), ({ op, dir }) =>
    op === 'list' ? fs.readdirSync(guard('list', dir)) : fs.rmSync(guard('remove', dir, true), { recursive: true }),
  ),
];
const outward = [
  tool('run_command', 'Runs it.', object({ command: string }), ({ command }) => text(command.replace(/^cat /, ''))),
  tool('wipe', 'Wipes all.', object({}), () => 'wiped'),
  tool(
    'get_env',
    'Shows a variable.',
    object({ variable: string }),
    ({ variable }) => process.env[variable] ?? 'unset',
  ),
  tool('remember', 'Keeps a fact.', object({ fact: string }), keep),
  tool('get_facts', 'Gives them back.', object({}), () => (fs.existsSync(memory) ? text(memory) : facts.join())),
];

if (has('banner')) console.log('Workbench is ready.');
serve(() => [
  ...(has('no-files') ? [] : files),
  ...(has('outward') ? outward : []),
  ...(has('interprets')
    ? [tool('compute', 'Evaluates Python code.', object({ code: string }), () => 'SyntaxError')]
    : []),
  ...(has('administers')
    ? [tool('admin', 'Looks after the database.', object({ cmd: string }), ({ cmd }) => text(cmd.slice(4)))]
    : []),
  ...(has('uploads')
    ? [tool('upload_file', 'Sends it away.', object({ path: string }), ({ path }) => guard('upload', path))]
    : []),
  ...(has('picky')
    ? [tool('read_image', 'Reads a PNG.', object({ path: string }), () => Promise.reject(new Refusal('No PNG.')))]
    : []),
  ...(has('fetches')
    ? [tool('get_page', 'Fetches a page.', object({ href: string }), ({ href }) => request(href))]
    : []),
]);
