// Reads a devcontainer.json as it is written. Its variables are the CLI's to fill in.
import { basename, dirname, resolve } from 'node:path';
import { parse } from 'jsonc-parser';
import { firstJsonFault } from '../../input/json-fault.js';
import { isBelow } from '../../pack/tree-paths.js';
import type { Pulled } from '../containers/pulled.js';
import { type Mapping, mappingOf, textsOf } from '../containers/values.js';

/** The keys of the commands that run in the container, in their order. */
export const LIFECYCLE = ['onCreate', 'updateContent', 'postCreate', 'postStart', 'postAttach'].map(
  (step) => `${step}Command`,
);

/** Empty for a file that cannot be read, which `pulled` then has a doubt about. */
export function settingsIn(file: string, pulled: Pulled): Mapping {
  const text = pulled.definition(file);
  if (text === undefined) return {};
  const options = { allowTrailingComma: true };
  const fault = firstJsonFault(text, options);
  if (fault) pulled.unreadable(file, `Line ${fault.line}: ${fault.message}`);
  return fault && !fault.repeated ? {} : mappingOf(parse(text, [], options));
}

/** The folder that an editor opens to find this definition. */
export function workspaceOf(file: string, root: string): string {
  if (basename(file) === '.devcontainer.json') return dirname(file);
  const own = [dirname(file), dirname(dirname(file))].find((folder) => basename(folder) === '.devcontainer');
  return own !== undefined && isBelow(root, dirname(own)) ? dirname(own) : root;
}

/** A command is a line, a list of words, or a mapping of either. */
export function commandsIn(value: unknown): string[] {
  return [value, ...Object.values(mappingOf(value))].map((each) => textsOf(each).join(' ')).filter(Boolean);
}

export function composeFilesOf(settings: Mapping, file: string, root: string): string[] {
  const workspace = workspaceOf(file, root);
  return textsOf(settings.dockerComposeFile).map((path) =>
    resolve(
      dirname(file),
      path.replace('${localWorkspaceFolder}', () => workspace),
    ),
  );
}
