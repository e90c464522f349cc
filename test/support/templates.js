// The sandbox templates, as a user sets them up.
import { join } from 'node:path';
import { withDocker } from './engines.js';
import { declared, edit, git } from './product.js';
import { scratch } from './scratch.js';

/** A template in the folder tools/sandbox of a new checkout, with edits to its launcher and its boundary.yml. */
export async function fromTemplate(template, launcherEdits = [], boundaryEdits = []) {
  const checkout = scratch();
  git(checkout, 'init', '-q');
  const folder = await declared(template, boundaryEdits, join(checkout, 'tools/sandbox'));
  for (const [from, to] of launcherEdits) edit(join(folder, 'run-sandbox.sh'), from, to);
  return folder;
}

/** The options for a machine in which a template can run. */
export const machineFor = (template, options = {}) => (template === 'docker' ? withDocker(options) : options);
