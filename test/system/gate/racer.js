// Runs the bundled command line once for each message, so that a round costs no start-up.
import { createRequire } from 'node:module';
import { setPriority } from 'node:os';

// So many processes would starve a test that runs beside them.
setPriority(15);

const { runCli } = createRequire(import.meta.url)('../../../dist/bundle/index.js');
process.stdout.setMaxListeners(0);

process.on('message', async (argv) => {
  let stdout = '';
  process.stdout.write = (text) => Boolean((stdout += text));
  process.argv.splice(2, Infinity, ...argv);
  await runCli();
  process.send({ status: process.exitCode, stdout });
});
process.send('ready');
