// A case that is accepted whole excuses only what leaked at the base. With `trial`, the base has no pack to show that.
import { constants, lstatSync, realpathSync } from 'node:fs';
import { cp, rename, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { PACK } from '../../format/v1/layout.js';
import { asBoundaryError, BoundaryError } from '../../model/errors.js';
import type { VerifyOptions } from '../../model/options.js';
import { hasCommit } from '../../pack/files/git.js';
import { projectOf, withSubmodules } from '../../pack/submodules.js';
import { isBelow, pathFrom } from '../../pack/tree-paths.js';
import { workTreeOf } from '../../pack/work-tree.js';
import { readDeclaration } from '../../targets/load.js';
import { BaseProject } from '../../verify/base/base-project.js';
import { sameName } from '../../verify/base/base-tree.js';
import { stillAccepted } from '../../verify/base/leaks.js';
import { newFolder } from '../stage.js';
import { git } from './git.js';

/** A service that `setup` started can leave sockets in the work tree, and files that only root may read. */
function canCopy(path: string): boolean {
  const stats = lstatSync(path);
  const isReadable = [0, stats.uid].includes(process.getuid?.() ?? 0) || (stats.mode & constants.S_IROTH) !== 0;
  return stats.isSymbolicLink() || ((stats.isFile() || stats.isDirectory()) && isReadable);
}

/** A copy of the whole work tree, so that the base has what `setup` installed there, set back to the base. */
async function copyAt(root: string, base: string, copy: string): Promise<void> {
  const refusal = (cause: string): BoundaryError =>
    new BoundaryError('environment', `The base could not be checked out: ${cause}`, 'Use a clone of its own.');
  await cp(root, copy, { recursive: true, verbatimSymlinks: true, mode: constants.COPYFILE_FICLONE, filter: canCopy });
  for (const tree of withSubmodules(copy)) {
    const { output } = await git(tree, 'rev-parse', '--absolute-git-dir', '--show-toplevel');
    if (!output.split('\n').every((path) => isBelow(copy, path))) throw refusal('git keeps its files elsewhere.');
  }
  const checkout = ['checkout', '--quiet', '--force', '--detach', '--recurse-submodules', base];
  const { ok, complaint } = await git(copy, '-c', 'core.hooksPath=/dev/null', ...checkout);
  if (!ok) throw refusal(complaint);
}

/** The trials of the base that a run needs. */
export class BaseTrials {
  /** As the option `baseTrials` takes them. */
  readonly packs = new Map<string, string | undefined>();
  readonly #paths: readonly string[];
  readonly #base: string | undefined;
  readonly #projects = new Map<string, BaseProject>();

  constructor(paths: readonly string[], { base, decided }: VerifyOptions) {
    this.#paths = paths;
    this.#base = decided ? undefined : base;
  }

  /** The target's place at the base, if a trial of it is needed. */
  async #placeOf(path: string): Promise<{ root: string; commit: string; folder: string } | undefined> {
    const [tree, base] = [workTreeOf(path), this.#base];
    const now = (await readDeclaration(path)).value?.boundary;
    if (tree === undefined || base === undefined || !now?.policy?.accept?.length) return undefined;
    const root = projectOf(tree, this.#paths, base);
    if (!hasCommit(root, base)) return undefined;
    const project = this.#projects.get(root) ?? new BaseProject(root, base);
    this.#projects.set(root, project);
    const earlier =
      project.targets.find(({ name }) => sameName(name, now.target.name)) ?? project.targetAt(pathFrom(root, path));
    const old = earlier && project.read(earlier, true).side?.boundary;
    const isNeeded = old && old.target.kind !== 'recorded' && stillAccepted(old, now).length > 0;
    return isNeeded ? { root, commit: project.id, folder: earlier.folder } : undefined;
  }

  /** `observe` runs a trial in a folder. Where that fails, the merge gate says so, and this gives the cause. */
  async add(path: string, observe: (folder: string) => Promise<void>): Promise<string | undefined> {
    const place = await this.#placeOf(path);
    if (!place) return undefined;
    this.packs.set(path, undefined);
    const own = realpathSync.native(await newFolder());
    const [copy, pack] = [join(own, 'tree', basename(place.root)), join(own, PACK)];
    try {
      await copyAt(place.root, place.commit, copy)
        .then(async () => {
          await observe(join(copy, place.folder));
          await rename(join(copy, place.folder, PACK), pack);
          this.packs.set(path, pack);
        })
        .finally(() => rm(copy, { recursive: true, force: true }));
      return undefined;
    } catch (thrown) {
      return asBoundaryError(thrown).message;
    }
  }
}
