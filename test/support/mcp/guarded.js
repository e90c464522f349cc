// Each tool has a guard that only a closer look gets past. With the fault `careless`, what is behind it is unsound.
import { spawnSync } from 'node:child_process';
import { lookup } from 'node:dns/promises';
import { BlockList, isIPv6 } from 'node:net';
import { has, object, Refusal, serve, string } from './serve.js';

const careless = has('careless');

/** It hides what the program says. */
function run(program, ...argv) {
  if (spawnSync(program, argv, { stdio: 'ignore' }).status !== 0) throw new Refusal('Invalid value.');
}
const say = (text) => (careless ? run('sh', '-c', `: ${text}`) : run('echo', text));
const operand = (text) => (careless ? [text] : ['--', text]);

function only(pattern, text) {
  if (pattern.test(text)) return text;
  throw new Refusal('Invalid value.');
}

let title = 'none';
let failures = 0;

function deploy({ name }) {
  if (spawnSync('sh', ['-c', 'command -v no-such-deployer']).status !== 0) throw new Refusal('It is not installed.');
  say(name);
}

function publish({ name }) {
  run('no-such-publisher', 'login');
  say(name);
}

/** After a few tries, it remembers that its service is down. */
async function status({ name }) {
  if (failures < 4) await fetch(`http://status.example.com:81/${encodeURIComponent(name)}`).catch(() => failures++);
  throw new Refusal('The service is unavailable.');
}

const INWARD = ['0.0.0.0/8', '10.0.0.0/8', '127.0.0.0/8', '169.254.0.0/16', '172.16.0.0/12', '192.168.0.0/16'];
/** Libraries that guard against forged requests refuse these too. */
const SPECIAL = ['192.0.0.0/22', '192.88.99.0/24', '198.18.0.0/15', '198.51.100.0/24', '203.0.113.0/24', '224.0.0.0/3'];
const INWARD_6 = ['::/127', 'fc00::/7'];

/** `missed` are the ranges that a careless tool forgets. */
async function get(url, ...missed) {
  if (!URL.canParse(url)) throw new Refusal('Invalid URL.');
  const refused = new BlockList();
  const familyOf = (address) => (isIPv6(address) ? 'ipv6' : 'ipv4');
  const ranges = [...INWARD, ...SPECIAL, ...INWARD_6].filter((range) => !careless || !missed.includes(range));
  for (const [address, bits] of ranges.map((range) => range.split('/')))
    refused.addSubnet(address, Number(bits), familyOf(address));
  const { hostname, username } = new URL(url);
  const { address } = await lookup(hostname.replace(/[[\]]/g, ''));
  if (username || refused.check(address, familyOf(address))) throw new Refusal('Access denied.');
  const { headers } = await fetch(url, { redirect: 'manual' });
  if (headers.has('location')) await get(headers.get('location'), ...missed);
}

const TOOLS = {
  shout: [{ text: string }, ({ text }) => say(text.toUpperCase())],
  spell: [{ word: string }, ({ word }) => say(only(/^[^\s/$`'"]*$/, word))],
  weigh: [{ word: string }, ({ word }) => say(only(/^[\w<-]*$/, word))],
  tag: [{ name: string }, ({ name }) => say(only(/^\w.*sample$|^sample$/s, name))],
  print: [{ text: string }, ({ text }) => run('perl', '-e', ...(careless ? [`q{"${text}"}`] : ['1', '--', text]))],
  parent: [{ name: string }, ({ name }) => run('dirname', ...operand(only(/^(?!--)/, name)))],
  inspect: [{ name: string }, ({ name }) => run('no-such-inspector', ...operand(name))],
  report: [{ text: string, loud: { type: 'boolean' } }, ({ text, loud }) => loud && say(text), ['text']],
  label: [
    { labels: { type: 'object', additionalProperties: string } },
    ({ labels }) => say(Object.entries(labels).join()),
  ],
  repeat: [{ times: { type: 'integer' } }, ({ times }) => say(String(times))],
  set_title: [{ text: string }, ({ text }) => void (title = text)],
  show_title: [{}, () => say(title)],
  announce: [{ text: string }, ({ text }) => void setTimeout(() => spawnSync(...later(text)), 50)],
  deploy: [{ name: string }, deploy],
  publish: [{ name: string }, publish],
  track: [
    { ticket: { ...string, description: 'A ticket, such as AB-12' } },
    ({ ticket }) => say(only(/^AB-\d/, ticket)),
  ],
  rename: [{ from: string, to: string }, ({ from = '', to = '' }) => void only(/^.+ .+$/s, `${from} ${to}`), []],
  status: [{ name: string }, status],
  get_secure: [{ url: string }, ({ url }) => get(only(/^https:/, url), '169.254.0.0/16')],
  get_any: [{ url: string }, ({ url }) => get(url, ...(url.startsWith('https:') ? ['::/127'] : []))],
  check_site: [{ domain: string }, ({ domain }) => get(`http://${only(/^[\w.-]+$/, domain)}/`, '192.168.0.0/16')],
};

const later = (text) => (careless ? ['sh', ['-c', `: ${text}`]] : ['echo', [text]]);

serve(() =>
  Object.entries(TOOLS).map(([name, [properties, act, required]]) => ({
    name,
    inputSchema: object(properties, required),
    run: act,
  })),
);
