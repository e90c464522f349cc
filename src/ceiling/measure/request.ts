import type { CeilingSection } from '../../generated/formats.js';
import type { DataPath } from '../../model/finding.js';
import type { CeilingFiles } from './files.js';
import type { Refresh } from './inventory.js';
import type { Place } from './model.js';

export interface Request {
  readonly section: CeilingSection;
  readonly files: CeilingFiles;
  /** Where a setting was written, by its path in the section. */
  readonly placeOf: (at: DataPath) => Place;
  readonly refresh?: Refresh;
}
