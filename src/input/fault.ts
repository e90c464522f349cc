import type { Target } from '../generated/formats.js';
import type { DataPath } from '../model/finding.js';

/** Something that the schema lets through and that cannot be meant. */
export interface Fault {
  readonly at: DataPath;
  readonly subject: string;
  readonly message: string;
  readonly fix: string;
}

export function targetFault(key: keyof Target, message: string, fix: string): Fault {
  return { at: ['target', key], subject: `target.${key}`, message, fix };
}
