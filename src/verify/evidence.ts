import type { Declaration } from '../declaration/declaration.js';
import type { StoredFile } from '../files/stored-file.js';
import type { Mends } from '../pack/mends.js';
import type { Pack } from '../pack/pack.js';

/** What a target's folder holds besides its pack. */
export interface Beside {
  /** Left out when boundary.yml cannot be used, which is reported on its own. */
  readonly declaration?: Declaration;
  readonly passport?: StoredFile;
  readonly bundle?: StoredFile;
}

/** All that rules may look at. They get the same from a checkout, a zip, or a control's corrupted copy. */
export interface Evidence {
  readonly pack: Pack;
  /** Left out for a bare pack or a bundle. */
  readonly beside?: Beside;
  readonly now: Date;
  readonly mends: Mends;
}

/** For `against`: the problem comes of comparing with the pack as a whole. */
export const WHOLE_PACK = '.';
