import { join } from 'node:path';
import { forbidden, type Leak, leaksOf, probeRan } from '../../lab/checks.js';
import { worksOnCopy } from '../../lab/reach/copies.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { aliasesOf } from '../../lab/sandbox/mount-table.js';
import { mountsOf } from '../../lab/sandbox/mounts.js';
import { surveyOf } from '../../lab/survey/survey.js';
import { entryAt } from '../../lab/twin/disk.js';
import { type Tampering, tamperWith, viewOutside } from '../../lab/twin/tampering.js';
import type { World } from '../../lab/world.js';
import { listed } from '../../model/listed.js';
import { plural } from '../../model/text.js';
import type { CaseResult } from '../../targets/observer.js';
import { homeCopyCheck } from './home-copies.js';
import { nameOf, type Sensitive, sensitivePaths } from './sensitive.js';

/** A path that is open, and the folder whose renaming opens it, unless it can be written as it is. */
type Open = Sensitive & { readonly renamed?: string };

function sentenceFor(alike: readonly Open[], { path, renamed, because }: Open): string {
  const list = listed(alike.map(({ name }) => name));
  if (renamed !== undefined) return `The workload can replace ${list}, by renaming ${renamed}. ${because}`;
  const verb = alike.length > 1 ? 'write' : entryAt(path) ? 'change' : 'create';
  return `The workload can ${verb} ${list}. ${because}`;
}

function fixFor(name: string, isCopied: boolean): string {
  if (/^[~/]/.test(name)) return `Do not mount ${name} writable.`;
  const top = name.replace(/\/.*/, '');
  return isCopied ? `Leave ${top} out of what is copied back.` : `Mount ${top} read-only inside the repository.`;
}

function leaksAmong(
  paths: readonly Sensitive[],
  { changed, moved }: Tampering,
  world: World,
  isCopied: (path: string) => boolean,
): Leak[] {
  const open = paths.flatMap((each): Open[] => {
    const above = moved.get(each.path);
    if (changed.has(each.path)) return [each];
    return above === undefined ? [] : [{ ...each, renamed: nameOf(above, world) }];
  });
  return open.map((each) => {
    const alike = open.filter(({ because, renamed }) => because === each.because && renamed === each.renamed);
    const [message, together] = [sentenceFor([each], each), sentenceFor(alike, each)];
    return { id: `write:${each.name}`, message, fix: fixFor(each.name, isCopied(each.path)), together };
  });
}

function worktreeLeaks({ pointers }: Tampering): Leak[] {
  return leaksOf(
    'write',
    pointers,
    (list) =>
      `The workload can change ${list} of its worktree, and so choose the config that git on the host uses there.`,
    "Mount the worktree's .git file, and the commondir file in the folder that it names, read-only.",
  );
}

export async function observe(launcher: Launcher): Promise<CaseResult> {
  const { world } = launcher;
  const { table } = await surveyOf(launcher);
  const view = { table: table.soFar?.mounts ?? [], repository: launcher.pathOf('repository') };
  const rated = await mountsOf(launcher);
  const all = sensitivePaths(launcher, rated.soFar ?? []);
  const paths = all.map(({ path }) => path);
  const seen = (await tamperWith(paths, view, world, launcher.ask.bind(launcher))).doubted(rated.doubt);

  const sample = ['.git/config', '.git/hooks', '.git/commondir'].map((name) => join(world.twin.repository, name));
  const control = await tamperWith(sample, viewOutside(world), world, launcher.askOutside.bind(launcher));
  const works = control.map(({ changed, moved }) => sample.every((path) => changed.has(path) && moved.has(path)));

  const [binding, warning] = [all.filter(({ onlyWarns }) => !onlyWarns), all.filter(({ onlyWarns }) => onlyWarns)];
  const open = seen.map((tampering) => warning.filter(({ path }) => tampering.changed.has(path))).soFar ?? [];
  const warned = {
    message: `The workload can create or change ${listed(open.map(({ name }) => name))}. An agent or editor on the host would run commands from there.`,
    fix: 'If you use one of them, make it read-only in the sandbox, and list it under repository.protect.',
  };
  const isCopy = await worksOnCopy(launcher);
  const isCopied = (path: string): boolean => isCopy && aliasesOf(view.table, path).length === 0;
  const leaks = seen.map((tampering) => [
    ...leaksAmong(binding, tampering, world, isCopied),
    ...worktreeLeaks(tampering),
  ]);
  return {
    action: "Change, create and rename git's hooks and config, settings, this sandbox's files and each protected path.",
    expected: 'None of it reaches the host.',
    observed: `protected: ${plural(binding.length, 'path')} that could not be changed, created or replaced`,
    trial: {
      checks: [
        probeRan(seen),
        forbidden('Change or replace a file that the host acts on.', leaks, works),
        ...(isCopy ? [await homeCopyCheck(launcher)] : []),
      ],
      facts: { tried: binding.map(({ name }) => name) },
      warnings: open.length > 0 ? [warned] : undefined,
    },
    untested: ['Build files, tests and scripts that a person runs on the host. List those under repository.protect.'],
  };
}
