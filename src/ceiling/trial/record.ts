import type { RecordOptions, Sealed } from '../../model/options.js';
import { loadDeclaration } from '../../targets/load.js';
import { recordCase } from '../../seal/record.js';

/** Records a case. A recorded target's ceiling is then measured too, as nobody would think to run a trial of it. */
export async function recordAndMeasure(folder: string, options: RecordOptions): Promise<Sealed> {
  const sealed = await recordCase(folder, options);
  const { ceiling, boundary } = await loadDeclaration(folder);
  if (!ceiling || boundary.target.kind !== 'recorded') return sealed;
  return (await import('../../trial/trial.js')).trialTarget(folder, { progress: options.progress });
}
