// The two sides of the merge gate, made in memory from the example's pack.
import { join } from 'node:path';
import { MemoryFile } from '../../src/files/stored-file.js';
import { JsonFile } from '../../src/format/v1/json-file.js';
import { withManifest } from '../../src/format/v1/manifest.js';
import { readFolder } from '../../src/pack/files/folder.js';
import { Pack } from '../../src/pack/pack.js';
import { builtInProfile } from '../../src/pack/profiles.js';
import { treePath } from '../../src/pack/tree-paths.js';
import { ROOT } from './product.js';
import { boundary } from './repository.js';

export const PROFILE = builtInProfile('authority-boundary');
const EXAMPLE = new Pack(readFolder(join(ROOT, 'examples/synthetic/pack')).value);

/** A pack in which each case passed, unless `states` says otherwise. */
export function packWith(states = {}, { cases = PROFILE.cases, watched = {} } = {}) {
  const observations = cases
    .map(({ id }) => ({ ...EXAMPLE.observations[0], case_id: id, result_state: states[id] ?? 'pass', reason: 'Seen.' }))
    .filter(({ result_state }) => result_state !== 'not_run');
  const documents = Object.entries({
    'characterization.json': { format: 1, observations },
    'policy.json': EXAMPLE.policy,
    'profile/authority-boundary.json': { ...PROFILE, cases },
    'evidence/target-configuration.json': { ...EXAMPLE.configuration, watched },
  });
  return new Pack(withManifest(new Map(documents.map(([path, value]) => [path, new JsonFile(() => value)]))));
}

/** The usual boundary.yml, with some fields of its sections replaced. */
export function boundaryWith({ target, authority, ...rest } = {}) {
  const usual = boundary();
  return { ...usual, ...rest, target: { ...usual.target, ...target }, authority: { ...usual.authority, ...authority } };
}

/** `files` are named from the repository's root. What is not text is held as indented JSON. */
export function side({ folder = 'sandbox', files = {}, profiles = [PROFILE], pack, ...written } = {}) {
  const textOf = (content) => (typeof content === 'string' ? content : JSON.stringify(content, null, 2));
  const stored = new Map(Object.entries(files).map(([path, content]) => [path, new MemoryFile(() => textOf(content))]));
  const file = (name) => stored.get(treePath(folder, name));
  return { folder, boundary: boundaryWith(written), profiles, pack, file, paths: () => [...stored.keys()] };
}
