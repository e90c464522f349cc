import { type Files, StoredFile } from '../files/stored-file.js';
import { bundleDigest, bundleParts, knownBundles } from '../format/v1/bundle.js';
import { consistsOf } from './files/compare.js';

/** Whether a stored zip is the files' bundle, byte for byte. If so, its digest is the bundle's, which saves a pass. */
export function isBundleOf(files: Files, zip: StoredFile): boolean {
  if (knownBundles.has(files)) return bundleDigest(files) === zip.sha256();
  const same = consistsOf(zip, bundleParts(files));
  if (same) knownBundles.set(files, zip);
  return same;
}
