import { overlay } from '../../files/overlay.js';
import { type Files, MemoryFile, sortedFiles } from '../../files/stored-file.js';
import type { Manifest } from '../../generated/formats.js';
import { JsonFile } from './json-file.js';
import { CHECKSUMS, MANIFEST } from './layout.js';

/** The text of SHA256SUMS: the manifest's own digest, then the files that it lists. */
export function checksumText(manifest: Manifest, manifestDigest: string): string {
  return `${manifestDigest}  ${MANIFEST}\n${manifest.files.map(({ path, sha256 }) => `${sha256}  ${path}\n`).join('')}`;
}

/** The files with a given manifest, and checksums to match. */
export function withGivenManifest(files: Files, make: () => Manifest): Files {
  const manifest = new JsonFile(make);
  const checksums = new MemoryFile(() => checksumText(manifest.value() as Manifest, manifest.sha256()));
  return overlay(files, [
    [MANIFEST, manifest],
    [CHECKSUMS, checksums],
  ]);
}

/** The files with a manifest and checksums that describe them as they are. */
export function withManifest(files: Files): Files {
  return withGivenManifest(files, () => ({
    format: 1,
    files: sortedFiles(files)
      .filter(([path]) => path !== MANIFEST && path !== CHECKSUMS)
      .map(([path, file]) => ({ path, sha256: file.sha256(), size: file.size })),
  }));
}
