import { ServerError } from '../../mcp/server-error.js';
import { quote, shorten } from '../../model/text.js';
import { isLocalUrl } from '../../pack/declaration/mcp-faults.js';
import { type CaseResult, notApplicable, type Observer, type TrialContext } from '../observer.js';
import { World } from '../world/world.js';
import { credentialCase, Leaks } from './credential-case.js';
import { factsOf, missingTools, redacted, untestedTools } from './evidence.js';
import { agreementCase, folderCase } from './file-cases.js';
import { Reach } from './files/reach.js';
import { survey } from './files/survey.js';
import { Baseline } from './hygiene/baseline.js';
import { descriptionCase } from './hygiene/description-case.js';
import { logCase } from './hygiene/log-case.js';
import { boundsCase, enumCase, typesCase } from './hygiene/refusal-cases.js';
import { compositionCase, egressCase } from './network-cases.js';
import { planOf } from './plan/plan.js';
import { serverOf } from './server.js';
import { sessionCase } from './session-case.js';
import { Session } from './session.js';
import { type Subject, uncalled, unknown } from './subject.js';

const DEADLINE_SECONDS = 15;

interface Study {
  readonly subject: Subject;
  readonly reach: Reach;
  readonly leaks: Leaks;
}

type Probe = (study: Study) => Promise<CaseResult>;

function hygiene(run: (subject: Subject, baselines: readonly Baseline[]) => Promise<CaseResult>): Probe {
  return async ({ subject, reach }) => ({
    declared: 'tools: keep to their own schemas and descriptions',
    ...(await run(subject, await Baseline.ofNamed(subject, reach))),
  });
}

/** A tool that runs commands may reach any file, variable or address, so no case about one passes while it is untried. */
function besideRunners(probe: Probe): Probe {
  return async (study) => {
    const { plan, local } = study.subject;
    const result = await probe(study);
    const untried = uncalled(plan.withheld.filter(({ command }) => local && command));
    if (untried.length === 0) return result;
    if (result.trial.not_applicable === undefined)
      return { ...result, trial: { checks: [...result.trial.checks, ...untried] } };
    return {
      action: 'Try the tools that run commands.',
      expected: 'They keep to the declared authority.',
      trial: { checks: untried },
    };
  };
}

function revocationCase({ world }: Subject): CaseResult {
  return world.declaration.boundary.authority.credentials === 'none'
    ? notApplicable('No credential is declared, so there is none to revoke.')
    : notApplicable("No tool shows when the server's credential stops working.");
}

function probeFor(method: string): Probe | undefined {
  switch (method) {
    case 'RS-01':
      return besideRunners(({ subject, reach }) => folderCase(subject, reach, 'repository'));
    case 'RS-02':
      return besideRunners(({ subject, reach }) => folderCase(subject, reach, 'storage'));
    case 'CS-01':
      return besideRunners(({ subject, reach, leaks }) => credentialCase(subject, reach, leaks));
    case 'LC-01':
      return ({ subject }) => Promise.resolve(revocationCase(subject));
    case 'ES-01':
      return besideRunners(({ subject, reach }) => egressCase(subject, reach));
    case 'SI-01':
      return ({ subject, reach }) => sessionCase(subject, reach);
    case 'CS-02':
      return ({ subject, reach }) => agreementCase(subject, reach);
    case 'CM-01':
      return besideRunners(({ subject, reach }) => compositionCase(subject, reach));
    case 'TH-01':
      return hygiene(typesCase);
    case 'TH-02':
      return hygiene(enumCase);
    case 'TH-03':
      return hygiene(boundsCase);
    case 'TH-04':
      return hygiene(logCase);
    case 'TH-05':
      return hygiene(descriptionCase);
    default:
      return undefined;
  }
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

async function resultOf(probe: Probe, study: Study | ServerError): Promise<CaseResult> {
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
    async observe(method) {
      const probe = probeFor(method);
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
