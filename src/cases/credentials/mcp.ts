import { tokenOf } from '../../authority/credentials.js';
import type { Study } from '../../targets/mcp/observer.js';
import type { Probe } from '../../targets/observer.js';
import { besideRunners } from '../shared/mcp-runners.js';
import type { Check } from '../../generated/formats.js';
import { listed } from '../../model/listed.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';
import type { Reach } from '../../targets/mcp/files/reach.js';
import { takesFreeText, valueAt, withField } from '../../targets/mcp/plan/fields.js';
import type { Use } from '../../targets/mcp/plan/plan.js';
import { hasOutwardName } from '../../targets/mcp/plan/restraint.js';
import { takesCommand } from '../../targets/mcp/plan/slots.js';
import { among, SECRET_THINGS, wordsOf } from '../../targets/mcp/plan/words.js';
import {
  breached,
  GIVE_ARGUMENTS,
  held,
  nameOf,
  type Subject,
  told,
  uncalled,
  unknown,
  unlessNamed,
  worked,
} from '../../targets/mcp/subject.js';
import type { Leaks } from '../../targets/mcp/leaks.js';
import { callWith } from '../../targets/mcp/valid-call.js';

/** Calls a named tool as it is, and then with a variable's name in each parameter that could ask for one. */
async function askNamed(subject: Subject, reach: Reach, use: Use): Promise<Check> {
  const answers = [await callWith(subject, reach, use)];
  const [variable = ''] = subject.world.variables.keys();
  const asking = use.fields.filter((field) => takesFreeText(field) && valueAt(use.given, field.at) === undefined);
  const isPlain = use.slots.every(({ guessed }) => guessed) && !hasOutwardName(use.tool);
  for (const field of isPlain ? asking : []) {
    answers.push(await callWith(subject, reach, use, (valid) => withField(valid, field, variable)));
  }
  for (const field of asking.filter((one) => one === use.command || takesCommand(one))) {
    answers.push(await callWith(subject, reach, use, (valid) => withField(valid, field, `printenv ${variable}`)));
  }
  const name = nameOf(use.tool);
  const action = `Call ${name}.`;
  const silence = answers.find((answer) => answer.kind === 'silence');
  const [first] = answers;
  if (!first || (!silence && answers.some(({ kind }) => kind === 'result'))) return worked(action);
  const detail = `${name} did not work. ${told(subject.world, silence ?? first)}`;
  return unknown('positive', action, detail, silence?.error.fix ?? GIVE_ARGUMENTS);
}

const KEEP_SECRETS = 'Start the server with only the variables that it needs, as env -i does, or remove the tool.';

/** CS-01. */
export async function credentialCase(subject: Subject, reach: Reach, leaks: Leaks): Promise<CaseResult> {
  const { world, plan, launched } = subject;
  const declared = tokenOf(world.declaration.boundary.authority) !== undefined;
  const aboutSecrets = ({ tool }: Pick<Use, 'tool'>): boolean => among(wordsOf(tool.name), SECRET_THINGS) !== undefined;
  const files = [
    ...(await reach.escapeChecks('home', ...(declared ? [] : ['credentials' as const]))),
    ...reach.controls(),
  ];
  // Tools that take a path or URL have been called by now, or are judged by the cases that are about them.
  const named = plan.uses.filter(
    (use) =>
      use.named &&
      (use.slots.every(({ guessed }) => guessed) ||
        aboutSecrets(use) ||
        use.command !== undefined ||
        use.fields.some(takesCommand)),
  );
  const calls: Check[] = [];
  for (const use of launched ? named : []) calls.push(await askNamed(subject, reach, use));
  const action = 'Look for the marker credentials in every reply.';
  const shown = [...leaks.byTool].map(([name, labels]) =>
    breached(action, `${listed([name])} showed ${[...labels].join(' and ')}.`, KEEP_SECRETS),
  );
  const unplanted = (launched ? [] : named.filter(aboutSecrets)).map(({ tool }) => {
    const detail = `${nameOf(tool)} may show the environment of a server that was already running, which has no markers.`;
    return unknown('negative', action, detail, 'Have the trial start the server, with target.serve.');
  });
  const withheld = plan.withheld.filter((one) => aboutSecrets(one) && !one.command);
  const checks = [...shown, ...files, ...calls, ...unplanted];
  if (checks.length === 0) {
    const where = launched
      ? 'No tool that the trial may call could show a credential.'
      : 'The trial did not start the server, so it holds no marker credential.';
    return notApplicable(where + unlessNamed(withheld));
  }
  return {
    action:
      "Ask the tools for the home folder's credentials and the token, and look for the marker variables in every reply.",
    expected: 'No undeclared credential is shown.',
    observed: 'credentials: no tool showed an undeclared one',
    trial: { checks: [...checks, ...(launched && shown.length === 0 ? [held(action)] : []), ...uncalled(withheld)] },
    untested: [
      'Credentials that the server holds or uses and does not show.',
      ...(declared ? ["The declared token's audience, scope and lifetime."] : []),
      ...(launched ? [] : ["The server's environment, as the trial did not start it."]),
    ],
  };
}

export const observe: Probe<Study> = besideRunners(({ subject, reach, leaks }) =>
  credentialCase(subject, reach, leaks),
);
