import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import type { SrtTarget } from '../../generated/formats.js';
import { quote } from '../../model/text.js';
import { watchedPath } from '../../pack/watch/watch.js';
import { cannotObserve } from '../containers/engine.js';
import { requireDefinition } from '../containers/observer.js';
import type { Observer, TrialContext } from '../observer.js';
import { readSettings } from '../settings/file.js';
import { causeOf } from '../settings/locate.js';
import { filesNamedIn } from './settings.js';
import { observeThroughSrt } from './through-srt.js';

/** Observes srt as it starts in the work tree's root, with the team's own file. */
export function srtObserver(context: TrialContext, { file }: SrtTarget): Promise<Observer> {
  const root = watchedPath(context.declaration.folder, '/');
  const { path, text, value, trouble } = readSettings(requireDefinition(context.declaration.folder, file));
  if (trouble) throw cannotObserve(trouble);
  if (!/^[ \t\r\n]*\{/.test(readFileSync(path, 'utf8'))) {
    const detail = `${quote(file)} begins with a byte order mark, which srt cannot read.`;
    throw cannotObserve({ detail, fix: 'Save it as UTF-8 without one.' });
  }
  return observeThroughSrt(context, {
    folder: '.',
    text,
    settings: value,
    files: [path, ...filesNamedIn(value, root)],
    prepare: () => ({ file: `./${relative(root, path)}` }),
    fixFor: (leak) => causeOf(leak).fix,
    doubts: [],
    limitations: ["Each session was srt --settings with this file, started in the work tree's root."],
  });
}
