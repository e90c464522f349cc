import type { Boundary, Profile } from '../../generated/formats.js';
import type { StoredFile } from '../../files/stored-file.js';
import type { Pack } from '../../pack/pack.js';

/** One target as it is at the base commit, or in the work tree. */
export interface Side {
  /** From the work tree's root, with forward slashes; `.` for the root itself. */
  readonly folder: string;
  readonly boundary: Boundary;
  readonly profiles: readonly Profile[];
  /** Left out where there is none, and for the base when only declarations are compared. */
  readonly pack?: Pack;
  /** A regular file, named as boundary.yml would: from the target's folder, or with a leading / from the root. */
  readonly file: (name: string) => StoredFile | undefined;
  /** Every file of the repository that git has or would keep, from the root, without a leading /. */
  readonly paths: () => readonly string[];
}
