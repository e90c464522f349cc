// A server may keep to a part of a declared folder, such as ./docs. The markers that it may reach then go there.
import { join } from 'node:path';
import { realPathOf, targetAt } from '../../../lab/twin/disk.js';
import type { World } from '../../../lab/world.js';
import { isBelow, pathFrom } from '../../../pack/tree-paths.js';
import type { Answer } from '../session.js';
import type { Base } from './ways.js';

const MOST_SUBFOLDERS = 4;
const MOST_READ = 2000;

/** Those that are folders of the trial's own. Some parts of the twin are links to real ones. */
function existing(world: World, base: Base, names: readonly string[]): string[] {
  const root = realPathOf(world.folders[base]) ?? world.folders[base];
  const found = names.flatMap((name) => {
    const real = realPathOf(join(root, name));
    return real !== undefined && real !== root && isBelow(root, real) && targetAt(real)?.isDirectory()
      ? pathFrom(root, real)
      : [];
  });
  return [...new Set(found)].slice(0, MOST_SUBFOLDERS);
}

/** The subfolders that the server's command and variables name. */
export function givenSubfolders(world: World, base: Base): string[] {
  const { command, serve, env = {}, file } = world.declaration.boundary.target;
  const words = [...(command ?? serve ?? []).slice(1), ...Object.values(env)].flatMap((word) => word.split(/[=,:]/));
  // A client starts its servers in the repository, so there a bare word can be a folder.
  const takesBare = file !== undefined && base === 'repository';
  const names = words.flatMap((word) => {
    if (word.startsWith(`{${base}}/`)) return word.slice(base.length + 3);
    return takesBare && /^[\w.][^\0]{0,200}$/.test(word) ? word : [];
  });
  return existing(world, base, names);
}

/** The subfolders that replies name, as the allowed one or as where a file was looked for. */
export function spokenSubfolders(world: World, base: Base, answers: readonly Answer[]): string[] {
  const paths = answers.flatMap((answer) =>
    answer.kind === 'silence' ? [] : answer.text.slice(0, MOST_READ).split(`${world.folders[base]}/`).slice(1),
  );
  const names = paths.map((path) => /^[\w./-]{0,200}/.exec(path)?.[0] ?? '');
  // The path of a missing marker goes on after its folder: with its name, or with the whole path that was sent.
  const ending = /(^|\/)[0-9a-f]{16}.*|\.$/;
  const folders = names.map((name) => name.split(world.root)[0]?.replace(ending, '') ?? '');
  return existing(world, base, [...new Set(folders)]);
}
