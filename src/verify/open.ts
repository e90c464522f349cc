import { existsSync, lstatSync } from 'node:fs';
import { join } from 'node:path';
import type { Declaration } from '../declaration/declaration.js';
import type { Files } from '../files/stored-file.js';
import { BOUNDARY, BUNDLE, looksLikePack, PACK, PASSPORT, READY } from '../format/v1/layout.js';
import type { Loaded } from '../input/loaded.js';
import { defineRule, type Finding, type Problem, toFinding } from '../model/finding.js';
import { commandLine, displayPath } from '../model/text.js';
import { DiskFile, fileAt, readFolder } from '../pack/files/folder.js';
import { mendsFor, PUBLISHER_MENDS } from '../pack/mends.js';
import { Pack } from '../pack/pack.js';
import { isBundleOf } from '../pack/stored-bundle.js';
import { isRegularFile } from '../pack/watch/watch.js';
import { readDeclaration } from '../targets/load.js';
import type { Subject } from './discover.js';
import type { Evidence } from './evidence.js';
import { NOT_A_FILE } from './rules/manifest.js';

export const NOTHING_FOUND = defineRule(
  'config/nothing-to-verify',
  'inconclusive',
  'There is nothing to verify at a path',
  'Check the path, or run `init`.',
);
export const NO_BOUNDARY = defineRule(
  'config/missing',
  'error',
  'A pack and its passport have no boundary.yml',
  'The file may be misnamed. Restore it under exactly that name, or delete the evidence too.',
);
export const UNOBSERVED = defineRule(
  'config/unobserved',
  'inconclusive',
  'A target has no evidence yet',
  'Run `trial` or `record`.',
);
export const INTERRUPTED = defineRule(
  'config/interrupted-seal',
  'warning',
  'Sealing was cut off as it moved the new pack in',
  'Run `seal`.',
);

export const REPACKED = defineRule(
  'bundle/repacked',
  'note',
  'A bundle was unpacked and zipped again',
  "Its digest is no longer the passport's. To check a receipt, use the zip as published.",
);

export interface Opened {
  /** Left out when there is no pack to judge; a finding then says why. */
  readonly evidence?: Evidence;
  /** What the files of problems are named from. */
  readonly packPath: string;
  readonly declaration?: Declaration;
  readonly findings: readonly Finding[];
}

function finding(path: string, problem: Omit<Problem, 'file' | 'subject'>): Finding {
  return toFinding({ ...problem, file: displayPath(path), subject: displayPath(path) });
}

function unopened(path: string, problems: readonly Problem[]): Opened {
  return { packPath: path, findings: problems.map((problem) => finding(path, problem)) };
}

function bare(path: string, files: Loaded<Files>, now: Date): Opened {
  if (files.problems) return unopened(path, files.problems);
  if (!looksLikePack((name) => files.value.has(name))) {
    const fix = "Name a bundle.zip. If this is a workflow's artifact, unpack it and name the bundle inside.";
    return {
      packPath: path,
      findings: [finding(path, { rule: NOTHING_FOUND, message: 'This holds no evidence pack.', fix })],
    };
  }
  return { evidence: { pack: new Pack(files.value), now, mends: PUBLISHER_MENDS }, packPath: path, findings: [] };
}

async function declarationOf(folder: string): Promise<{ declaration?: Declaration; findings: Finding[] }> {
  const path = join(folder, BOUNDARY);
  if (!isRegularFile(path)) {
    const fix = `Restore ${BOUNDARY} under exactly that name, or delete the evidence too.`;
    return {
      findings: [
        finding(path, { rule: NO_BOUNDARY, message: 'There is no such file to hold the evidence against.', fix }),
      ],
    };
  }
  const { value: declaration, problems = [] } = await readDeclaration(folder);
  return { declaration, findings: problems.map((problem) => toFinding(problem)) };
}

async function openTarget(folder: string, now: Date): Promise<Opened> {
  const { declaration, findings } = await declarationOf(folder);
  const mends = mendsFor(displayPath(folder), declaration?.boundary.target.kind);
  const packPath = join(folder, PACK);
  const moving = (name: string): boolean => existsSync(join(folder, READY, name)) && !existsSync(join(folder, name));
  const [packSource, passportSource] = [
    moving(PACK) ? join(folder, READY, PACK) : packPath,
    join(folder, moving(PACK) || moving(PASSPORT) ? READY : '', PASSPORT),
  ];
  if (moving(PACK) || moving(PASSPORT)) {
    findings.push(
      finding(packPath, {
        rule: INTERRUPTED,
        message: `The new files are whole, but some are still in ${READY}.`,
        ...mends.seal,
      }),
    );
  }
  const without = (...more: Finding[]): Opened => ({ packPath, declaration, findings: [...findings, ...more] });

  const stats = lstatSync(packSource, { throwIfNoEntry: false });
  if (stats && !stats.isDirectory()) {
    return without(
      finding(packPath, {
        rule: NOT_A_FILE,
        message: 'This is a link or a file, not a folder.',
        fix: 'Put the pack itself here.',
      }),
    );
  }
  const files = stats && readFolder(packSource);
  if (files?.problems) return without(...files.problems.map((problem) => finding(packPath, problem)));
  if (!files?.value.size) {
    return without(
      finding(join(folder, BOUNDARY), { rule: UNOBSERVED, message: 'The target has no pack.', ...mends.observe() }),
    );
  }
  // A raised release moves into boundary.yml just before the pack that has it.
  const raising = declaration && moving(PACK) && existsSync(join(folder, READY, BOUNDARY));
  const declared = raising ? (await import('../declaration/bump.js')).bumped(declaration) : declaration;
  const beside = { declaration: declared, passport: fileAt(passportSource), bundle: fileAt(join(folder, BUNDLE)) };
  return { ...without(), evidence: { pack: new Pack(files.value), beside, now, mends } };
}

/** Finds a subject's files. Nothing in the pack is read yet. */
export async function openSubject({ path, form }: Subject, now: Date): Promise<Opened> {
  switch (form) {
    case 'target':
      return openTarget(path, now);
    case 'pack':
      return bare(path, readFolder(path), now);
    case 'bundle': {
      const { readZip } = await import('../pack/files/zip.js');
      const opened = bare(path, await readZip(path), now);
      if (!opened.evidence || isBundleOf(opened.evidence.pack.files, new DiskFile(path))) return opened;
      const message = "This zip was packed again, so its digest is not the passport's. Its contents were verified.";
      return {
        ...opened,
        findings: [
          finding(path, { rule: REPACKED, message, fix: 'To check a receipt against it, use the zip as published.' }),
        ],
      };
    }
    default: {
      const command = commandLine('init', displayPath(join(path, 'sandbox')), '--template', 'synthetic');
      const message = `There is no ${BOUNDARY} here or below, and this is no pack.`;
      return {
        packPath: path,
        findings: [
          finding(path, {
            rule: NOTHING_FOUND,
            message,
            fix: `Check the path, or start a target: ${command}`,
            command,
          }),
        ],
      };
    }
  }
}
