import { SCHEMA_TEXTS } from '../generated/schemas.js';
import { overlay } from '../files/overlay.js';
import { type Files, MemoryFile, type StoredFile } from '../files/stored-file.js';
import { SCHEMAS } from '../format/v1/layout.js';
import { templateFiles } from './templates.js';
import { dataFiles, type Sources, sourcesTable } from '../format/v1/data-files.js';
import { withManifest } from '../format/v1/manifest.js';
import { claimLimit } from '../format/v1/passport.js';

/** Markdown shows a numeric character reference as that character, and nothing else. */
function inert(text: string): string {
  return text.replace(
    /[^\p{L}\p{N}\p{M} ,.'-]|\.(?=\S)|^[\d -]/gu,
    (character) => `&#${character.codePointAt(0) ?? 0};`,
  );
}

/** The prose and the schemas, which a newer release may word differently. Verify never compares them with its own. */
function readingFiles(sources: Sources): [string, StoredFile][] {
  const { target } = sources.configuration;
  const values = new Map([
    ['name', target.name.replaceAll('_', '\\_')],
    ['quoted_name', JSON.stringify(target.name)],
    ['release', sources.policy.release],
    ['classification', target.classification],
    ['kind', target.kind],
    ['claim_ceiling', inert(claimLimit(sources.profiles))],
    ['credit', inert([...new Set(sources.profiles.flatMap((profile) => profile.credit ?? []))].join(' '))],
    ['table', sourcesTable(sources).trimEnd()],
  ]);
  const schemas = [...SCHEMA_TEXTS].map(([name, text]) => [`schemas/${name}`, text] as const);
  const texts = [...templateFiles('pack', values), ...schemas.filter(([path]) => SCHEMAS.includes(path))];
  return texts.map(([path, text]) => [path, new MemoryFile(() => text)]);
}

export function wholePack(sources: Sources): Files {
  return withManifest(overlay(sources.payloads, [...dataFiles(sources), ...readingFiles(sources)]));
}
