import { type Check, undecided } from '../../lab/checks.js';
import type { Trouble } from '../../lab/reading.js';
import { World } from '../../lab/world.js';
import { quote, shorten } from '../../model/text.js';
import type { CaseResult, Observer, Probe, TrialContext } from '../observer.js';
import { declarationWith } from './entry/launch.js';
import { otherFolders } from './entry/other-folders.js';
import { entryOf } from './entry/read.js';
import { factsOf, laterTools, missingTools, redacted, untestedTools } from './evidence.js';
import { isLocalUrl } from './faults.js';
import { Reach } from './files/reach.js';
import { survey } from './files/survey.js';
import { KnownIds } from './known-ids.js';
import { needsTheHost } from './lab/outside-needs.js';
import { onHost, settle, type Venue } from './lab/settle.js';
import { planOf } from './plan/plan.js';
import { serverOf } from './server.js';
import { ShownSecrets } from './shown-secrets.js';
import type { Study } from './study.js';
import type { Subject } from './subject.js';

const DEADLINE_SECONDS = 15;
const FEWER_TOOLS = 'So a tool was called only if it is named, or plainly acts on nothing but its path or URL.';

export async function studyOf(world: World, venue: Venue, given?: Subject['given']): Promise<Study | Trouble> {
  const { session, lab } = venue;
  const { soFar: tools = [], doubt } = await session.tools();
  if (doubt) return doubt;
  const { target } = world.declaration.boundary;
  const local = target.url === undefined || isLocalUrl(target.url);
  const plan = planOf(tools, target, (text) => world.expand(text), local, lab !== undefined);
  const ids = new KnownIds();
  const subject = {
    ...venue,
    world,
    ids,
    tools,
    plan,
    local,
    given,
    launched: (target.command ?? target.serve) !== undefined,
  };
  const secrets = new ShownSecrets(world);
  session.onReply = (tool, reply) => {
    secrets.notice(tool, reply);
    if (lab) ids.notice(tool, reply);
  };
  return { subject, secrets, reach: new Reach(subject, await survey(subject)) };
}

/** With a tool missing from the list, a case is known neither to pass nor not to apply. */
function lacking(result: CaseResult, missing: readonly Check[]): CaseResult {
  if (missing.length === 0) return result;
  const trial = { checks: [...missing, ...result.trial.checks] };
  if (result.trial.not_applicable === undefined) return { ...result, trial };
  return { action: "List the server's tools.", expected: 'The list is whole.', observed: 'nothing was tried', trial };
}

async function resultOf(probe: Probe<Study>, study: Study | Trouble): Promise<CaseResult> {
  if (!('subject' in study)) {
    const action = 'Connect to the server, and list its tools.';
    return {
      action,
      expected: 'It answers.',
      observed: 'nothing, as the server listed no tools',
      trial: { checks: [undecided(action, study, 'positive')] },
    };
  }
  const { subject } = study;
  subject.session.forgive();
  const result = lacking(await probe(study), [...missingTools(subject), ...(await laterTools(subject))]);
  const { stray } = subject.session;
  const printed =
    stray === '' ? [] : [`The server also printed what is not MCP: ${quote(subject.world.redact(stray))}.`];
  return {
    ...result,
    observed: result.observed ?? 'nothing, as the case does not apply',
    trial: { ...result.trial, facts: factsOf(subject) },
    limitations: [...(result.limitations ?? []), ...printed],
    untested: [...(result.untested ?? []), ...untestedTools(subject)],
  };
}

/** Runs the cases through the tools of an MCP server. */
export async function mcpObserver(context: TrialContext): Promise<Observer> {
  const { signal, progress } = context;
  const { file } = context.declaration.boundary.target;
  const entry = file === undefined ? undefined : await entryOf(context.declaration, file);
  const declaration = entry ? declarationWith(context.declaration, entry) : context.declaration;
  const given = entry && otherFolders(entry, context.declaration.boundary.target.env);
  const { target, authority } = declaration.boundary;
  const world = await World.open(declaration, signal, entry && JSON.stringify(entry.launch));
  const server = await serverOf(world, entry).catch(async (error: unknown) => {
    await world.close();
    throw error;
  });
  const options = {
    deadlineMs: (target.deadline_seconds ?? DEADLINE_SECONDS) * 1000,
    signal,
    offers: entry?.filter.allows,
  };
  let venue: Venue | undefined;
  let study: Study | Trouble | undefined;
  let name = 'the server';
  const leave = async (): Promise<void> => {
    const lab = venue?.lab;
    try {
      await venue?.session.stop();
    } finally {
      await lab?.close();
    }
  };
  const begin = async (): Promise<Study | Trouble> => {
    venue = await settle(world, server, options, context.permit);
    const sealed = await studyOf(world, venue, given);
    const need = 'subject' in sealed ? await needsTheHost(sealed) : undefined;
    if (!need) return sealed;
    await leave();
    venue = onHost(server, options, need);
    return studyOf(world, venue, given);
  };
  return {
    producer: 'boundary-passport MCP trial',
    get identity() {
      return `a client of ${name}, over ${target.url === undefined ? 'stdio' : 'Streamable HTTP'}`;
    },
    credentialClass: target.bearer_env ? 'bearer token' : authority.credentials === 'none' ? 'none' : 'marker token',
    get limitations() {
      const outside = venue?.noLab ? [shorten(world.redact(`${venue.noLab.detail} ${FEWER_TOOLS}`), 1000)] : [];
      return ["This shows what the server's tools decide. It does not confine the server's own process.", ...outside];
    },
    async observe({ mcp: probe }) {
      if (!probe) return undefined;
      if (!study) {
        study = await begin();
        name = shorten(world.redact(venue?.session.identity ?? name), 200);
        if (venue?.session.stray) progress('The server prints what is not MCP to stdout. The trial reads past it.');
      }
      return redacted(world, await resultOf(probe, study));
    },
    async close() {
      await leave().finally(() => world.close());
    },
  };
}
