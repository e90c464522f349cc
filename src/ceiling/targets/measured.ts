import type { DeclaredCeiling } from '../measure/declared.js';
import type { Measurement } from '../measure/model.js';

export interface Measured {
  readonly measurement: Measurement;
  readonly declared: DeclaredCeiling;
}
