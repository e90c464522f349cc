import { resolve } from 'node:path';
import { BOUNDARY } from '../../format/v1/layout.js';
import { Reading } from '../../lab/reading.js';
import { refusal } from '../../model/errors.js';
import { blocks } from '../../model/finding.js';
import type { Observer, TrialContext } from '../../targets/observer.js';
import type { DeclaredCeiling } from '../measure/declared.js';
import { measure } from '../measure/measure.js';
import type { Measurement } from '../measure/model.js';
import { OVER_MAX } from '../section/wording.js';

function countedIn(measurement: Measurement): Reading<Measurement> {
  const obstacle = measurement.findings.find((finding) => blocks(finding) && finding.rule !== OVER_MAX.id);
  return obstacle ? Reading.none({ detail: obstacle.message, fix: obstacle.fix }) : Reading.whole(measurement);
}

/** It measures as it is opened, so that a misspelt tool stops a trial before the slow cases run. It starts no server. */
export async function ceilingObserver({ declaration }: TrialContext, declared: DeclaredCeiling): Promise<Observer> {
  const path = resolve(declaration.folder, BOUNDARY);
  const { section, files } = declared;
  const measurement = await measure({
    section,
    files,
    placeOf: (at) => ({ path, line: declaration.lineOf(['ceiling', ...at]) }),
  });
  const errors = measurement.findings.filter(({ severity, rule }) => severity === 'error' && rule !== OVER_MAX.id);
  if (errors.length > 0) throw refusal('The ceiling cannot be measured from its inputs.', errors);
  return {
    producer: 'boundary-passport ceiling',
    identity: 'none: only files were read',
    credentialClass: 'none',
    limitations: [],
    observe: async ({ ceiling }) => ceiling?.({ measurement, counted: countedIn(measurement), declared }),
    close: () => Promise.resolve(),
  };
}
