import { basename, dirname } from 'node:path';
import { firstJsonFault } from '../../input/json-fault.js';
import { locateLeak } from '../containers/locate.js';
import { statedAuthority, statedNeeds } from '../containers/stated.js';
import type { Candidate, Definition, Remark, Scanner } from '../scanner.js';
import { needsOfProject } from '../compose/scanner.js';
import { DevContainerFile } from './stated.js';

function read(candidate: Candidate): (Definition | Remark)[] {
  const { file, root, text } = candidate;
  const fault = firstJsonFault(text, { allowTrailingComma: true });
  if (fault) {
    const message = `This dev container cannot be read. ${fault.message}`;
    return [{ place: { file, line: fault.line }, message, fix: 'Mend that line.', blocks: true }];
  }
  const written = new DevContainerFile(candidate);
  const { project, service } = written;
  const container = written.container();
  const folder = dirname(file);
  const isOneOfSeveral = basename(dirname(folder)) === '.devcontainer';
  const ofCompose = needsOfProject(project, service, root);
  const own = statedNeeds(container).filter((need) => !ofCompose.some(({ what }) => what === need.what));
  return [
    {
      place: { file, line: 1 },
      name: isOneOfSeveral ? basename(folder) : 'devcontainer',
      target: { kind: 'devcontainer' },
      folder: isOneOfSeveral || basename(folder) === '.devcontainer' ? folder : undefined,
      setup: ['npm install --global @devcontainers/cli'],
      authority: statedAuthority(container),
      needs: [...written.hostCommands(), ...own, ...ofCompose],
      parts: project.map((each) => ({ file: each.file, service })),
      locate: (leak) => locateLeak(leak, container, written.changes()),
    },
  ];
}

/** Every dev container counts: an agent in the editor runs there, whether the definition names it or not. */
export const DEV_CONTAINER_SCANNER: Scanner = {
  looksFor: 'devcontainer.json',
  files: /\/\.?devcontainer\.json$/,
  read,
};
