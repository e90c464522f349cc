// Runs kubectl on the one context that the target names.
import { delimiter, dirname, resolve } from 'node:path';
import { type ProcessOptions, type ProcessRun, runProcess } from '../../lab/process.js';
import { Reading } from '../../lab/reading.js';
import { endingOf } from '../../lab/script.js';
import type { World } from '../../lab/world.js';
import { quote } from '../../model/text.js';
import { cannotObserve } from '../containers/engine.js';
import { type Mapping, mappingOf } from '../containers/values.js';
import { isKustomization } from './definition.js';
import { listAt, textAt } from './objects.js';

const PATIENCE_MS = 180_000;
const INSTALL = 'Install it: sudo snap install kubectl --classic, or conda install -c conda-forge kubernetes-client';
const ONE_A_LINE = '--output=jsonpath={@}{"\\n"}';

type Options = Pick<Partial<ProcessOptions>, 'input' | 'signal'>;

const parsed = (text: string): Mapping => mappingOf(JSON.parse(text));

export class Cluster {
  /** The real variables, which a login plugin may need. kubectl passes none of them on to a Pod. */
  readonly env: NodeJS.ProcessEnv;
  readonly kubectl: readonly string[];
  /** Set for the clean-up, which Ctrl-C must not end. */
  isClosing = false;

  constructor(
    readonly world: World,
    readonly context: string,
    readonly signal: AbortSignal,
  ) {
    const files = (process.env.KUBECONFIG ?? '').split(delimiter).filter(Boolean);
    const KUBECONFIG = files.map((file) => resolve(file)).join(delimiter);
    // A kuberc could give any command other flags.
    this.env = { ...process.env, KUBECONFIG, KUBERC: 'off' };
    this.kubectl = ['kubectl', `--context=${context}`];
  }

  run(argv: readonly string[], options: Options = {}): Promise<ProcessRun> {
    return runProcess([...this.kubectl, ...argv], {
      cwd: this.world.root,
      env: this.env,
      deadlineMs: PATIENCE_MS,
      signal: this.isClosing ? undefined : this.signal,
      ...options,
    });
  }

  /** What a command prints, or why it failed. `what` names it in that message. */
  async read(what: string, argv: readonly string[], fix: string, options?: Options): Promise<Reading<string>> {
    const run = await this.run(argv, options);
    if (run.status === 0 && !run.stdoutCut) return Reading.whole(run.stdout);
    return Reading.none({ detail: `Asked to ${what}, kubectl ${endingOf(this.world, run)}`, fix });
  }

  /** The same, where a failure ends the trial. */
  async output(what: string, argv: readonly string[], fix: string, options?: Options): Promise<string> {
    const { soFar = '', doubt } = await this.read(what, argv, fix, options);
    if (doubt) throw cannotObserve(doubt);
    return soFar;
  }

  /** The objects that `kubectl get` finds. Never ask it for a Secret, whose value would then be in this process. */
  async get(what: string, ...argv: readonly string[]): Promise<Reading<Mapping[]>> {
    const question = ['get', '--output=json', '--ignore-not-found', ...argv];
    const answer = await this.read(`read ${what}`, question, "Let the context's user read that.");
    return answer.map((text) => {
      const found = text.trim() === '' ? { items: [] } : parsed(text);
      return 'items' in found ? listAt(found, 'items') : [found];
    });
  }

  /** Ctrl-C does not cut it short, as the server could then make an object after the clean-up has looked. */
  async create(what: string, items: readonly Mapping[], fix: string, namespace?: string): Promise<void> {
    this.signal.throwIfAborted();
    if (items.length === 0) return;
    const input = JSON.stringify({ apiVersion: 'v1', kind: 'List', items });
    const argv = ['create', '--filename=-', ...(namespace === undefined ? [] : [`--namespace=${namespace}`])];
    await this.output(`make ${what}`, argv, fix, { input, signal: undefined });
  }

  /** The namespace that the context uses by default. No cluster is asked. */
  async defaultNamespace(): Promise<string> {
    const { error, status, stdout } = await this.run(['config', 'view', '--minify', '--output=json']);
    if (error !== undefined)
      throw cannotObserve({ detail: 'This target needs kubectl, which is not installed.', fix: INSTALL });
    if (status === 0) return textAt(parsed(stdout), 'contexts', 0, 'context', 'namespace') || 'default';
    const detail = `kubectl has no context ${quote(this.context)}.`;
    throw cannotObserve({ detail, fix: 'Name one of kubectl config get-contexts, or set KUBECONFIG.' });
  }

  async version(): Promise<string> {
    const question = ['version', '--output=json', '--request-timeout=20s'];
    const text = await this.output('reach the cluster', question, 'Start the cluster, and log in to it.');
    return `Kubernetes ${textAt(parsed(text), 'serverVersion', 'gitVersion')}`;
  }

  /** The objects of a definition, as kubectl reads them. No cluster is asked. */
  async resolve(files: readonly string[]): Promise<Mapping[]> {
    const [what, fix] = ['read the definition', 'Mend what it reports. Render a template first, and name the result.'];
    const [root = ''] = files;
    const input = isKustomization(root) ? await this.output(what, ['kustomize', dirname(root)], fix) : undefined;
    // The flag is read as a line of CSV.
    const names = input === undefined ? files.map((file) => `"${file.replaceAll('"', '""')}"`) : ['-'];
    const unchanged = ['patch', '--local', '--type=merge', '--patch={}', `--filename=${names.join()}`, ONE_A_LINE];
    return (await this.output(what, unchanged, fix, { input })).split('\n').filter(Boolean).map(parsed);
  }
}
