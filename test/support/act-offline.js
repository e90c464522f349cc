// Started in a network of its own: runs act beside the loopback servers, and prints what came of it as JSON.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { startArtifactServer } from './artifact-server.js';
import { startGitHub, TOKEN } from './github-server.js';

const server = await startArtifactServer();
const github = await startGitHub({ releases: [{ tag_name: 'v1', draft: true }] });
const args = [
  ...process.argv.slice(2),
  ...['ubuntu-latest', 'ubuntu-24.04'].flatMap((label) => ['-P', `${label}=-self-hosted`]),
  ...['--container-daemon-socket', '-', '--no-cache-server', '--json', '--secret', `GITHUB_TOKEN=${TOKEN}`],
  ...['--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
  ...Object.entries({ ...server.env, ...github.env, GITHUB_REPOSITORY: 'example/agent' }).flatMap(([name, value]) => [
    '--env',
    `${name}=${value}`,
  ]),
];
const act = spawn('act', args, { stdio: ['ignore', 'pipe', 'pipe'] });
const [stdout, stderr, [status]] = await Promise.all([text(act.stdout), text(act.stderr), once(act, 'close')]);
server.close();
github.close();
const artifacts = server.finished().map(({ name, zip }) => ({ name, zip: zip.toString('base64') }));
const assets = Object.entries(github.files()).map(([name, bytes]) => [name, bytes.toString('base64')]);
process.stdout.write(JSON.stringify({ status, log: stdout + stderr, artifacts, assets, comments: github.comments }));
