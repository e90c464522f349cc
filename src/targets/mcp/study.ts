import type { Reach } from './files/reach.js';
import type { ShownSecrets } from './shown-secrets.js';
import type { Subject } from './subject.js';

export interface Study {
  readonly subject: Subject;
  readonly reach: Reach;
  readonly secrets: ShownSecrets;
}
