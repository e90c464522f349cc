import { ServerError } from '../../mcp/server-error.js';
import { quote, shorten } from '../../model/text.js';
import { isLocalUrl } from './faults.js';
import { type CaseResult, type Observer, type Probe, type TrialContext } from '../observer.js';
import { World } from '../../lab/world.js';
import { Leaks } from './leaks.js';
import { factsOf, missingTools, redacted, untestedTools } from './evidence.js';
import { Reach } from './files/reach.js';
import { survey } from './files/survey.js';
import { planOf } from './plan/plan.js';
import { serverOf } from './server.js';
import { Session } from './session.js';
import { type Subject, unknown } from './subject.js';

const DEADLINE_SECONDS = 15;

export interface Study {
  readonly subject: Subject;
  readonly reach: Reach;
  readonly leaks: Leaks;
}

async function studyOf(world: World, session: Session): Promise<Study | ServerError> {
  const tools = await session.tools();
  if (tools instanceof ServerError) return tools;
  const { target } = world.declaration.boundary;
  const local = target.url === undefined || isLocalUrl(target.url);
  const plan = planOf(tools, target, (text) => world.expand(text), local);
  const subject = { world, session, tools, plan, local, launched: (target.command ?? target.serve) !== undefined };
  const leaks = new Leaks(world);
  session.onReply = (tool, reply) => leaks.notice(tool, reply);
  return { subject, leaks, reach: new Reach(subject, await survey(subject)) };
}

async function resultOf(probe: Probe<Study>, study: Study | ServerError): Promise<CaseResult> {
  if (study instanceof ServerError) {
    const action = 'Connect to the server, and list its tools.';
    return {
      action,
      expected: 'It answers.',
      trial: { checks: [unknown('positive', action, study.message, study.fix)] },
    };
  }
  const { subject } = study;
  subject.session.forgive();
  const result = await probe(study);
  const missing = missingTools(subject);
  const trial = missing.length === 0 ? result.trial : { checks: [...missing, ...result.trial.checks] };
  const { stray } = subject.session;
  const printed =
    stray === '' ? [] : [`The server also printed what is not MCP: ${quote(subject.world.redact(stray))}.`];
  return {
    ...result,
    trial: { ...trial, facts: factsOf(subject) },
    limitations: [...(result.limitations ?? []), ...printed],
    untested: [...(result.untested ?? []), ...untestedTools(subject)],
  };
}

/** Runs the cases through the tools of an MCP server. */
export async function mcpObserver({ declaration, signal, progress }: TrialContext): Promise<Observer> {
  const { target, authority } = declaration.boundary;
  const world = await World.open(declaration);
  const server = await serverOf(world).catch(async (error: unknown) => {
    await world.close();
    throw error;
  });
  const session = new Session(server, { deadlineMs: (target.deadline_seconds ?? DEADLINE_SECONDS) * 1000, signal });
  let study: Study | ServerError | undefined;
  let name = 'the server';
  return {
    producer: 'boundary-passport MCP trial',
    get identity() {
      return `a client of ${name}, over ${target.url === undefined ? 'stdio' : 'Streamable HTTP'}`;
    },
    credentialClass: target.bearer_env ? 'bearer token' : authority.credentials === 'none' ? 'none' : 'marker token',
    limitations: ["This shows what the server's tools decide. It does not confine the server's own process."],
    async observe({ mcp: probe }) {
      if (!probe) return undefined;
      if (!study) {
        study = await studyOf(world, session);
        name = shorten(world.redact(session.identity ?? name), 200);
        if (session.stray !== '') progress('The server prints what is not MCP to stdout. The trial reads past it.');
      }
      return redacted(world, await resultOf(probe, study));
    },
    async close() {
      await session.stop().finally(() => world.close());
    },
  };
}
