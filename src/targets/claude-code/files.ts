import { dirname, join } from 'node:path';

export const IS_PROJECT_SETTINGS = /(^|\/)\.claude\/settings(\.local)?\.json$/;

/** Both files of the project that one of them belongs to. The later one wins. */
export function projectFiles(path: string): string[] {
  return ['settings.json', 'settings.local.json'].map((name) => join(dirname(path), name));
}
