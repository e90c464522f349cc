import type { Target } from '../../generated/formats.js';

export function isProfilePath(reference: string): boolean {
  return /[./\\]/.test(reference);
}

/** The strings in all lists, however deep: every command line of a target is one. */
function listedWords(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  const own = Array.isArray(value) ? value.filter((item) => typeof item === 'string') : [];
  return [...own, ...Object.values(value).flatMap(listedWords)];
}

/** Every word of the target's commands that may be the path of a file. */
export function commandPaths(target: Target): string[] {
  const argv = listedWords({ ...target, watch: undefined });
  // A path can be part of a word, as in --security-opt=seccomp=profile.json or ./policy.json:/etc/policy.json:ro.
  const words = argv.flatMap((word) => [word, ...word.split(/[\s=:,;"']+/)]);
  return [...new Set(words)].filter((word) => word !== '');
}
