// What a trial did not ask. Only the trial says so: a pack that leaves a profile out verifies with no warning.
import { join } from 'node:path';
import { methodOf } from '../format/v1/cases.js';
import { BOUNDARY } from '../format/v1/layout.js';
import { defineRule, type Finding, toFinding } from '../model/finding.js';
import { displayPath } from '../model/text.js';
import { builtInProfile } from '../pack/profiles.js';
import { kindOf } from '../targets/kinds.js';
import { loadDeclaration } from '../targets/load.js';

const NOT_ASKED = defineRule(
  'config/not-asked',
  'warning',
  'The trial left out a profile that applies to this target',
  'Add the line that the finding gives to boundary.yml, and observe the target again.',
);

const FURTHER = {
  sandbox: {
    id: 'agent-workspace',
    questions:
      "whether the workload can change git's hooks or an agent's settings, read secrets in files, reach the host's " +
      'processes or terminal, or fill the disk',
  },
  mcp: {
    id: 'mcp-exposure',
    questions: 'whether a parameter reaches a shell, a URL leads to loopback, or a foreign Host is served',
  },
};

/** One warning for a sandbox or a server that was observed without the further profile for its kind. */
export async function unasked(folder: string): Promise<Finding[]> {
  const { boundary, profiles, lineOf } = await loadDeclaration(folder);
  const asked = profiles.flatMap(({ profile }) => profile.cases.map(methodOf));
  const hasCaseOf = (id: string): boolean =>
    builtInProfile(id)?.cases.some((definition) => asked.includes(methodOf(definition))) === true;
  // A target whose profiles are only about its gate is not observed as a sandbox.
  const { probes } = kindOf(boundary.target);
  if ((probes !== 'sandbox' && probes !== 'mcp') || !['authority-boundary', 'sandbox-trial'].some(hasCaseOf)) return [];
  const { id, questions } = FURTHER[probes];
  if (hasCaseOf(id)) return [];
  const words = [boundary.profile, id].flat().map((word) => (/^[\w./-]+$/.test(word) ? word : JSON.stringify(word)));
  return [
    toFinding({
      rule: NOT_ASKED,
      file: displayPath(join(folder, BOUNDARY)),
      at: lineOf(['profile']),
      subject: id,
      message: `This trial did not ask ${questions}.`,
      fix: `Write in ${BOUNDARY}: profile: [${words.join(', ')}]`,
    }),
  ];
}
