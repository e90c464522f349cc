import type { Reading } from '../../lab/reading.js';
import type { DeclaredCeiling } from '../measure/declared.js';
import type { Measurement } from '../measure/model.js';

export interface Measured {
  readonly measurement: Measurement;
  /** The same, or nothing if something kept the pairs from being counted. */
  readonly counted: Reading<Measurement>;
  readonly declared: DeclaredCeiling;
}
