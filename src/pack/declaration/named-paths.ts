import type { Boundary } from '../../generated/formats.js';

export function isProfilePath(reference: string): boolean {
  return /[./\\]/.test(reference);
}

/** Every word of boundary.yml that may be the path of a file that the target depends on. */
export function namedPaths({ target, profile }: Boundary): string[] {
  const argv = [target.command ?? [], target.prepare ?? []].flat();
  // A path can be part of a word, as in --security-opt=seccomp=profile.json or ./policy.json:/etc/policy.json:ro.
  const words = argv.flatMap((word) => [word, ...word.split(/[\s=:,;"']+/)]);
  return [...new Set([...words, ...[profile].flat().filter(isProfilePath)])].filter((word) => word !== '');
}
