import { appendFile } from 'node:fs/promises';
import type { BoundaryError } from '../model/errors.js';
import { inline } from '../report/markdown-escape.js';
import type { PublishedAsset } from './github/publish.js';
import type { Upload } from './upload.js';

/** Runners other than GitHub's may have no job summary. The log says the same. */
export async function writeSummary(markdown: string): Promise<void> {
  const path = process.env.GITHUB_STEP_SUMMARY;
  if (path) await appendFile(path, markdown);
}

export function uploadNote(upload: Upload, url: string | undefined): string {
  switch (upload.outcome) {
    case 'uploaded':
      return `\n**Artifact:** ${inline(upload.name)}${url === undefined ? '' : ` ([download](<${url}>))`}\n`;
    case 'failed':
      return `\n⚠️ **The artifact was not uploaded.** The verdict stands. ${inline(upload.reason)}\n`;
    case 'off':
      return '';
  }
}

export function publishedNote(tag: string, assets: readonly PublishedAsset[]): string {
  const items = assets.map(({ name, added }) => `- ${inline(name)}${added ? '' : ' (already there)'}\n`);
  return `\n**Release ${inline(tag)}:**\n\n${items.join('')}`;
}

export function unpublishedNote(reason: string): string {
  return `\n❌ **Not published.** ${inline(reason)}\n`;
}

export function crashSummary({ message, fix }: BoundaryError): string {
  return `## ❓ INDETERMINATE: the check did not finish\n\n**Cause:** ${inline(message)}\n\n**Next:** ${inline(fix)}\n`;
}
