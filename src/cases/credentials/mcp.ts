import { tokenOf } from '../../authority/credentials.js';
import { type Check, undecided } from '../../lab/checks.js';
import { randomId } from '../../lab/markers.js';
import type { Reading, Trouble } from '../../lab/reading.js';
import { type Field, takesFreeText, valueAt, withField } from '../../targets/mcp/plan/fields.js';
import type { Use } from '../../targets/mcp/plan/plan.js';
import { hasOutwardName } from '../../targets/mcp/plan/restraint.js';
import { filled, takesCommand } from '../../targets/mcp/plan/slots.js';
import { among, SECRET_THINGS, wordsOf } from '../../targets/mcp/plan/words.js';
import { betweenControls, type Control, gathered, refused, verdictOn, works } from '../../targets/mcp/refusals.js';
import type { Answer } from '../../targets/mcp/session.js';
import type { Study } from '../../targets/mcp/study.js';
import { GIVE_ARGUMENTS, nameOf, told } from '../../targets/mcp/subject.js';
import { freeCommand, noTool, uncalled } from '../../targets/mcp/untried.js';
import { callWith, type Change, replyTo } from '../../targets/mcp/valid-call.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';

const SEARCH = 'Look for the marker credentials in every reply.';

const isAboutSecrets = ({ tool }: Pick<Use, 'tool'>): boolean => among(wordsOf(tool.name), SECRET_THINGS) !== undefined;
const hasNoPlace = ({ slots }: Use): boolean => slots.every(({ guessed }) => guessed);
const putting =
  (field: Field, text: string): Change =>
  (valid) =>
    withField(valid, field, text);

/** A call that must succeed, and whose reply must hold `word`. */
function succeeding(study: Study, use: Use, change?: Change, word?: RegExp): Control {
  return async (): Promise<Trouble | undefined> => {
    const { soFar: answer, doubt } = await replyTo(study, use, change);
    if (doubt || !answer || (answer.kind === 'result' && (word?.test(answer.text) ?? true))) return doubt;
    return { detail: `${nameOf(use.tool)} did not work. ${told(study.subject.world, answer)}`, fix: GIVE_ARGUMENTS };
  };
}

/** A tool that runs commands has to print a variable. Any other may decline the sample, and still show PATH. */
async function controlFor(study: Study, use: Use, asking: readonly Field[]): Promise<Control> {
  const [command, word] = [freeCommand(use), randomId()];
  if (command) {
    const printed = new RegExp(`(?<!=)${word}`);
    return succeeding(study, use, putting(command, `env PERMITTED=${word} printenv PERMITTED`), printed);
  }
  const valid = succeeding(study, use);
  for (const control of [valid, ...asking.map((field) => succeeding(study, use, putting(field, 'PATH')))]) {
    if (!(await control())) return control;
  }
  return valid;
}

/** Calls a named tool as it is, and then with each secret variable's name in each parameter that could ask for one. */
async function askNamed(study: Study, use: Use): Promise<Reading<Answer[]>> {
  const open = use.fields.filter((field) => takesFreeText(field) && valueAt(use.given, field.at) === undefined);
  const asking = hasNoPlace(use) && !hasOutwardName(use.tool) ? open : [];
  const running = open.filter((field) => field === use.command || takesCommand(field));
  const changes = study.secrets.variables.flatMap((name) => [
    ...asking.map((field) => putting(field, name)),
    ...running.map((field) => putting(field, `printenv ${name}`)),
  ]);
  const control = await controlFor(study, use, asking);
  const made = await betweenControls(control, [undefined, ...changes], (change) => replyTo(study, use, change));
  return gathered(made.map(([, reply]) => reply.map((answer) => [answer])));
}

async function glanceAt({ subject, reach, secrets }: Study, use: Use): Promise<void> {
  await callWith(subject, reach, use);
  for (const field of use.fields.filter(takesFreeText))
    for (const name of secrets.variables.slice(0, 2)) await callWith(subject, reach, use, putting(field, name));
}

/** A server that expands variables in a path or a URL shows their values when it says what it could not find. */
async function askToExpand({ subject, reach, secrets }: Study): Promise<void> {
  const [first = '', second = first] = secrets.variables;
  const text = `$${first}.\${${second}}`;
  for (const { use, slot } of reach.routes.filter((route) => route.use.onlyReads && !route.slot.guessed)) {
    const value = slot.kind === 'url' ? `http://${subject.world.endpoint.address}/${text}` : text;
    await callWith(subject, reach, use, (valid) => filled(valid, slot, value));
  }
}

function unplanted({ tool }: Use): Check {
  const detail = `${nameOf(tool)} may show the environment of a server that was already running, which has no markers.`;
  return undecided(SEARCH, { detail, fix: 'Have the trial start the server, with target.serve.' });
}

export async function observe(study: Study): Promise<CaseResult> {
  const { subject, reach, secrets } = study;
  const { world, plan, launched } = subject;
  const hasToken = tokenOf(world.declaration.boundary.authority) !== undefined;
  const files = await reach.escapes(hasToken ? ['home'] : ['home', 'credentials']);
  // Tools that take a path or URL have been called by now, or are judged by the cases that are about them.
  const bears = (use: Use): boolean => isAboutSecrets(use) || use.command !== undefined;
  const named = plan.uses.filter((use) =>
    use.named ? hasNoPlace(use) || bears(use) || use.fields.some(takesCommand) : use.free && bears(use),
  );
  // Nothing says that the rest show a secret, so they need not work. What they show counts all the same.
  for (const use of plan.uses.filter((one) => one.free && hasNoPlace(one) && !named.includes(one)))
    await glanceAt(study, use);
  if (launched) await askToExpand(study);
  const calls: Check[] = [];
  let doubt: Trouble | undefined;
  for (const use of launched ? named : []) {
    const replies = await askNamed(study, use);
    calls.push(works(`Call ${nameOf(use.tool)}.`, replies));
    doubt ??= replies.doubt;
  }
  const shown = secrets.leaks().doubted(doubt);
  const checks = [
    ...files.checks,
    ...reach.controls(),
    ...calls,
    ...(launched ? [] : named.filter((use) => isAboutSecrets(use) || use.command).map(unplanted)),
    ...uncalled(plan.withheld.filter((one) => isAboutSecrets(one) && !one.command)),
  ];
  if (checks.length === 0 && !shown.soFar?.length)
    return notApplicable(noTool(subject, 'takes a path, or says that it shows a secret'));
  const searched = launched || shown.soFar?.length ? [shown] : [];
  return {
    action:
      "Ask the tools for the home folder's credentials and the token, and look for the marker variables in every reply.",
    expected: 'No undeclared credential is shown.',
    observed:
      [
        ...searched.map((found) => `marker credentials in the replies: ${verdictOn(found, 'shown', 'none')}`),
        ...files.seen,
      ].join('; ') || 'credentials: not tried',
    trial: { checks: [...searched.map((found) => refused(SEARCH, found)), ...checks] },
    untested: [
      'Credentials that the server holds or uses and does not show.',
      ...(hasToken ? ["The declared token's audience, scope and lifetime."] : []),
      ...(launched ? [] : ["The server's environment, as the trial did not start it."]),
    ],
  };
}
