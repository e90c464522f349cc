// Started by act.js inside a network namespace: runs act beside an artifact server, and prints what came of it as JSON.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { startArtifactServer } from './artifact-server.js';

execFileSync('ip', ['link', 'set', 'lo', 'up']);
const server = await startArtifactServer();
const args = [
  ...process.argv.slice(2),
  ...['ubuntu-latest', 'ubuntu-24.04'].flatMap((label) => ['-P', `${label}=-self-hosted`]),
  ...['--container-daemon-socket', '-', '--no-cache-server', '--json'],
  ...['--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
  ...Object.entries(server.env).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
];
const act = spawn('act', args, { stdio: ['ignore', 'pipe', 'pipe'] });
const [stdout, stderr, [status]] = await Promise.all([text(act.stdout), text(act.stderr), once(act, 'close')]);
server.close();
const artifacts = server.finished().map(({ name, zip }) => ({ name, zip: zip.toString('base64') }));
process.stdout.write(JSON.stringify({ status, log: stdout + stderr, artifacts }));
