import { type Command, Option } from 'commander';
import type * as Gate from '../../gate/index.js';
import { BoundaryError } from '../../model/errors.js';
import { displayPath, printable } from '../../model/text.js';
import { EXIT, type Invocation, progressOn } from '../terminal.js';

interface Flags {
  readonly root: string;
}

interface IdFlags extends Flags {
  readonly authId: string;
}

interface InitFlags extends Flags {
  readonly action?: string;
  readonly resourceId?: string;
  readonly timeoutSeconds?: string;
}

interface IssueFlags extends IdFlags {
  readonly action: string;
  readonly resourceId: string;
  readonly payloadHex?: string;
  readonly payloadFile?: string;
  readonly expiresAt?: string;
  readonly expiresIn?: string;
}

interface ExecuteFlags extends Flags {
  readonly request: string;
  readonly runId: string;
}

const TIMEOUT_SECONDS = 60;
const AUTH_ID = ['--auth-id <id>', "the authorization's id"] as const;

const loadGate = (): Promise<typeof Gate> => import('../../gate/index.js');

function warn(invocation: Invocation, message: string): void {
  progressOn(invocation)(`warning: ${message}`);
}

/** Escaping changes no value: JSON reads \u2028 as the character. */
function printJson(invocation: Invocation, value: object): void {
  invocation.out(`${JSON.stringify(value, null, 2).split('\n').map(printable).join('\n')}\n`);
}

async function init(invocation: Invocation, command: string[], { root, ...flags }: InitFlags): Promise<void> {
  const { checkedActuator, setActuator, Store } = await loadGate();
  const { action, resourceId: resource_id, timeoutSeconds = TIMEOUT_SECONDS } = flags;
  const complete = action !== undefined && resource_id !== undefined && Boolean(command[0]);
  if (!complete && command.length + Object.keys(flags).length > 0) {
    const fix = 'Write: gate init --root R --action A --resource-id RES -- PROGRAM ARGUMENT...';
    throw new BoundaryError('usage', 'An actuator needs an action, a resource and a command.', fix);
  }
  const settings = { command, directory: process.cwd(), timeout_seconds: Number(timeoutSeconds) };
  const actuator = complete ? checkedActuator({ action, resource_id, ...settings }) : undefined;
  const store = await Store.init(root);
  if (actuator) await setActuator(store, actuator);
  const set = actuator ? ` ${actuator.action} on ${actuator.resource_id} runs ${JSON.stringify(command)}.` : '';
  invocation.out(`${printable(`The gate in ${displayPath(root)} is ready.${set}`)}\n`);
}

async function payloadOf(gate: typeof Gate, { payloadHex, payloadFile }: IssueFlags): Promise<Buffer> {
  if (payloadHex !== undefined) return gate.payloadFromHex(payloadHex);
  if (payloadFile !== undefined) return gate.readPayload(payloadFile);
  throw new BoundaryError('usage', 'An authorization needs its payload.', 'Add --payload-hex or --payload-file.');
}

function expiryOf(gate: typeof Gate, { expiresAt, expiresIn }: IssueFlags): Date | undefined {
  if (expiresAt !== undefined) return gate.expiryAt(expiresAt);
  return expiresIn === undefined ? undefined : gate.expiryIn(expiresIn);
}

async function issue(invocation: Invocation, flags: IssueFlags): Promise<void> {
  const gate = await loadGate();
  const store = await gate.Store.open(flags.root);
  const operation = { action: flags.action, resource_id: flags.resourceId };
  const [payload, expires] = [await payloadOf(gate, flags), expiryOf(gate, flags)];
  printJson(invocation, await gate.issue(store, { authorization_id: flags.authId, ...operation, payload, expires }));
  const { fault } = await gate.findActuator(store, operation);
  if (fault !== undefined) warn(invocation, `${fault} Requests are denied until gate init sets one.`);
  if (expires && expires.getTime() <= Date.now()) warn(invocation, 'The authorization has already expired.');
}

async function execute(invocation: Invocation, { root, request, runId }: ExecuteFlags): Promise<void> {
  const gate = await loadGate();
  const store = await gate.Store.open(root);
  const submission = gate.submissionIn(await gate.readUpTo(request, gate.REQUEST_BYTES));
  const result = await gate.execute(store, submission, { id: runId, warn: (message) => warn(invocation, message) });
  printJson(invocation, result);
  if (result.actuation !== 'SUCCEEDED') invocation.exitCode = EXIT.fail;
}

async function inspect(invocation: Invocation, { root, authId }: IdFlags): Promise<void> {
  const gate = await loadGate();
  printJson(invocation, await gate.inspect(await gate.Store.open(root), authId));
}

async function revoke(invocation: Invocation, { root, authId }: IdFlags): Promise<void> {
  const gate = await loadGate();
  const after = await gate.revoke(await gate.Store.open(root), authId);
  printJson(invocation, after);
  if (after.state === 'REVOKED') return;
  const fix = after.state === 'ABSENT' ? 'Check the id and --root.' : 'Look at the target system: it may have acted.';
  throw new BoundaryError('refused', `${authId} is ${after.state}, so it was not revoked.`, fix);
}

async function serve(invocation: Invocation, { root }: Flags): Promise<void> {
  const store = await (await loadGate()).Store.open(root);
  (await import('../../gate/mcp-server.js')).serveOnStdio(store, invocation.err);
}

export function addGate(program: Command, invocation: Invocation): void {
  const gate = program.command('gate').description('let an agent act once for each authorization that you issue');
  const command = (name: string, description: string): Command =>
    gate.command(name).description(description).requiredOption('--root <dir>', "the gate's store");
  command('init', 'make a store, and optionally set the command that carries out an action')
    .argument('[command...]', 'after --: the fixed argv of an actuator, which gets the payload on stdin')
    .option('--action <name>', 'the action that the command carries out')
    .option('--resource-id <name>', 'the resource that it acts on')
    .option('--timeout-seconds <seconds>', `how long it may run (default: ${TIMEOUT_SECONDS})`)
    .action((argv: string[], flags: InitFlags) => init(invocation, argv, flags));
  command('issue', 'authorize one action on one resource with one payload')
    .requiredOption(...AUTH_ID)
    .requiredOption('--action <name>', 'the action, such as WRITE_PROTECTED_FILE')
    .requiredOption('--resource-id <name>', 'the resource, such as EFFECT_LOG')
    .option('--payload-hex <hex>', 'the payload')
    .addOption(new Option('--payload-file <file>', 'the payload as a file, or - for stdin').conflicts('payloadHex'))
    .option('--expires-at <time>', 'when it expires, such as 2027-03-31T09:30:00Z')
    .addOption(new Option('--expires-in <seconds>', 'how long it lasts: 90, 15m, 2h, 7d').conflicts('expiresAt'))
    .action((flags: IssueFlags) => issue(invocation, flags));
  command('execute', 'decide on a request, and carry it out if it is allowed')
    .requiredOption('--request <file>', 'JSON with authorization_id, action, resource_id and payload_hex; - is stdin')
    .requiredOption('--run-id <id>', 'names the folder under evidence/ that keeps the result')
    .action((flags: ExecuteFlags) => execute(invocation, flags));
  command('inspect', 'print the state of an authorization')
    .requiredOption(...AUTH_ID)
    .action((flags: IdFlags) => inspect(invocation, flags));
  command('revoke', 'end an authorization that has not been used')
    .requiredOption(...AUTH_ID)
    .action((flags: IdFlags) => revoke(invocation, flags));
  command('mcp', 'serve execute, and nothing else, as an MCP server on stdio').action((flags: Flags) =>
    serve(invocation, flags),
  );
}
