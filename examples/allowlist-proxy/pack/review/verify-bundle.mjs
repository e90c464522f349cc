// Checks this pack's file set, sizes and digests with Node alone. It does not judge what the files say.
import { createHash } from 'node:crypto';
import { createReadStream, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const faults = [];
const found = new Map();

function list(folder) {
  for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
    const path = folder + entry.name;
    if (entry.isDirectory()) list(`${path}/`);
    else if (!entry.isFile() || found.has(path.normalize('NFC'))) faults.push([path, 'is not one regular file']);
    else found.set(path.normalize('NFC'), join(root, path));
  }
}

async function sha256(path) {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest('hex');
}

async function check() {
  const { format, files } = JSON.parse(readFileSync(found.get('manifest.json'), 'utf8'));
  if (format !== 1) faults.push(['manifest.json', 'has an unknown format']);
  for (const file of files) {
    const path = found.get(file.path);
    if (!path) faults.push([file.path, 'is missing']);
    else if (lstatSync(path).size !== file.size || (await sha256(path)) !== file.sha256) {
      faults.push([file.path, 'has changed']);
    }
  }
  const listed = new Set(['manifest.json', 'SHA256SUMS', ...files.map((file) => file.path)]);
  for (const path of found.keys()) if (!listed.has(path)) faults.push([path, 'is not in the manifest']);
  const sums = [{ path: 'manifest.json', sha256: await sha256(found.get('manifest.json')) }, ...files];
  if (readFileSync(found.get('SHA256SUMS'), 'utf8') !== sums.map((file) => `${file.sha256}  ${file.path}\n`).join('')) {
    faults.push(['SHA256SUMS', 'does not match the manifest']);
  }
}

list('');
for (const path of ['manifest.json', 'SHA256SUMS']) if (!found.has(path)) faults.push([path, 'is missing']);
if (faults.length === 0) await check();
for (const [path, fault] of faults) console.error(`${JSON.stringify(path)} ${fault}.`);
console.log(
  faults.length === 0 ? `All ${found.size} files are as the manifest lists them.` : 'The pack is not intact.',
);
process.exitCode = faults.length === 0 ? 0 : 1;
