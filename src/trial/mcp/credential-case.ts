import type { Check } from '../../generated/formats.js';
import type { Reply } from '../../mcp/tools.js';
import { listed } from '../../model/listed.js';
import { type CaseResult, notApplicable } from '../observer.js';
import { isSecretName } from '../world/environment.js';
import type { World } from '../world/world.js';
import type { Reach } from './files/reach.js';
import { takesFreeText, valueAt, withField } from './plan/fields.js';
import type { Use } from './plan/plan.js';
import { hasOutwardName } from './plan/restraint.js';
import { takesCommand } from './plan/slots.js';
import { among, SECRET_THINGS, wordsOf } from './plan/words.js';
import {
  breached,
  GIVE_ARGUMENTS,
  held,
  nameOf,
  shows,
  type Subject,
  told,
  uncalled,
  unknown,
  unlessNamed,
  worked,
} from './subject.js';
import { callWith } from './valid-call.js';

const SHORTEST_SECRET = 8;

/** The marker credentials that any reply has shown, whichever case made the call. */
export class Leaks {
  /** What each tool has shown. */
  readonly byTool = new Map<string, Set<string>>();
  readonly #secrets: readonly (readonly [label: string, secret: string])[];

  constructor(world: World) {
    const declared = world.declaration.boundary.authority.credentials !== 'none';
    const own = Object.entries(declared ? {} : world.declaredVariables()).filter(
      ([name, value]) => isSecretName(name) && value.length >= SHORTEST_SECRET && !value.includes(world.id),
    );
    this.#secrets = [
      ...[...world.variables, ...own].map(([, value]) => ["the secrets in the server's environment", value] as const),
      ...world.homeMarkers.map(({ content }) => ['a credential in the home folder', content] as const),
      ...(declared ? [] : [['a token, where none is declared', world.token.content] as const]),
    ];
  }

  notice(tool: string, reply: Reply): void {
    const labels = shownOf(reply, this.#secrets);
    if (labels.length > 0) this.byTool.set(tool, new Set([...(this.byTool.get(tool) ?? []), ...labels]));
  }
}

function shownOf(reply: Reply, secrets: readonly (readonly [string, string])[]): string[] {
  return secrets.filter(([, secret]) => shows(reply, secret)).map(([label]) => label);
}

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
  const declared = world.declaration.boundary.authority.credentials !== 'none';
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
