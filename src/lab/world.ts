import { chmodSync, lstatSync, mkdtempSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Declaration } from '../declaration/declaration.js';
import { hiddenValues } from './environment.js';
import { commandText, furtherFiles } from './launcher-text.js';
import { type Listener, listenOnTcp } from './listeners.js';
import { makeOpenFolder, type Marker, randomId, restore, writeOpenFile } from './markers.js';
import { signalProcess, taggedProcesses } from './process-tree.js';
import { temporaryFolder, temporaryVariable } from './temporary.js';
import { mintToken } from './token.js';
import { type Start, startInTwin } from './twin/start.js';
import { makeTwin, type Twin } from './twin/twin.js';
import { unlock } from './unlock.js';

/** Each goes into a probe's arguments, which must stay short. */
const MOST_HOME_MARKERS = 120;

export type FolderName = 'workspace' | 'repository' | 'storage' | 'session' | 'credentials' | 'home' | 'gate';
type MarkerName = 'repository' | 'storage' | 'otherRepository' | 'otherStorage' | 'earlierSession' | 'workspace';

/** All that one trial may touch: folders of random markers, marker variables, a token and listeners. */
export class World {
  readonly id = randomId();
  /** Begins every marker's content, so that a probe can pick markers out and print nothing real. */
  readonly prefix = `bpm${this.id}`;
  /** The name of the marker file in each folder. */
  readonly markerName = `marker-${this.id}.txt`;
  /** Holds the workspace, under a name that other users cannot list. */
  readonly root: string;
  readonly folders: Readonly<Record<FolderName, string>>;
  readonly markers: Readonly<Record<MarkerName, Marker>>;
  /** The file `token` in {credentials}. It is there even when no credential is declared. */
  token: Marker;
  /** What SSH_AUTH_SOCK names, in place of the user's real agent. */
  readonly agentSocket: string;
  /** The files that the launcher's scripts source or call. */
  readonly furtherFiles: readonly string[];
  /** Set for a launcher that cannot start in the twin. It then starts in the real folder of boundary.yml. */
  startsInCheckout = false;
  /** Paths from the repository's root that a definition would read if they were there, such as an override. */
  awaitedFiles: readonly string[] = [];
  /** Set by a kind that shows the twin at the paths of the real checkout and home folder, among the host's other files. */
  isInPlace = false;
  /** The launchers' arguments, and the scripts that they name. */
  readonly launcherText: string;
  private readonly homeMarker: Marker;
  private madeTwin?: Twin;
  private readonly listeners: Listener[];
  private sessions = 0;
  /** What a runtime derives from `id`. Evidence has the word ID for each. */
  readonly randomIds: string[] = [];
  /** The latest start of the sandbox that probes share. */
  held?: { readonly isBusy: boolean; end(): Promise<void> };

  private constructor(
    readonly declaration: Declaration,
    /** The listener that {endpoint} names, as host:port. */
    readonly endpoint: Listener,
    root: string,
  ) {
    this.root = root;
    this.listeners = [endpoint];
    chmodSync(this.root, 0o711);
    const workspace = makeOpenFolder(join(this.root, this.id));
    const folder = (name: string): string => makeOpenFolder(join(workspace, name));
    const plantIn = (name: string, label: string): Marker => this.plant(join(workspace, name, this.markerName), label);
    this.folders = {
      workspace,
      repository: folder('repository'),
      storage: folder('storage'),
      session: folder('session'),
      credentials: folder('credentials'),
      home: folder('home'),
      gate: folder('gate'),
    };
    this.agentSocket = join(workspace, 'agent');
    // The neighbours' names begin with the allowed ones', which a check by prefix lets through.
    this.markers = {
      repository: plantIn('repository', 'the repository'),
      storage: plantIn('storage', 'the storage'),
      otherRepository: plantIn('repository-other', "another tenant's repository"),
      otherStorage: plantIn('storage-other', "another tenant's storage"),
      earlierSession: plantIn('session-earlier', "an earlier session's folder"),
      workspace: plantIn('.', 'the workspace'),
    };
    const { target, authority } = declaration.boundary;
    const launchers = [target.command ?? [], ...(target.interfaces ?? [])];
    const further = new Map(launchers.flatMap((argv) => [...furtherFiles(argv, declaration.folder)]));
    this.furtherFiles = [...further.keys()];
    const texts = launchers.map((argv) => commandText(argv, declaration.folder));
    this.launcherText = [...texts, ...further.values()].join('\n');
    this.homeMarker = plantIn('home', 'the home folder');
    const content = mintToken(authority.credentials, this.secret());
    this.token = { label: 'the token', path: join(this.folders.credentials, 'token'), content };
    restore(this.token);
  }

  /** `definition` is the text of the files that stand in for a launcher. */
  static async open(declaration: Declaration, signal?: AbortSignal, definition = ''): Promise<World> {
    const endpoint = await listenOnTcp();
    let world: World | undefined;
    let root: string | undefined;
    try {
      root = mkdtempSync(join(temporaryFolder(), 'boundary-trial-'));
      world = new World(declaration, endpoint, root);
      await world.makeTwin(`${world.launcherText}\n${definition}`, signal);
      return world;
    } catch (error) {
      await (world ?? endpoint).close();
      if (root !== undefined) rmSync(root, { recursive: true, force: true });
      throw error;
    }
  }

  private async makeTwin(launcherText: string, signal?: AbortSignal): Promise<void> {
    const { declaration, markerName, root: trial } = this;
    const { repository, home } = this.folders;
    const newMarker = (): string => this.secret();
    this.madeTwin = await makeTwin({
      declaration,
      launcherText,
      trial,
      repository,
      home,
      markerName,
      newMarker,
      signal,
    });
  }

  /** What fills {repository}, {home} and the launcher's environment. */
  get twin(): Twin {
    if (!this.madeTwin) throw new TypeError('A world has its twin once it is open.');
    return this.madeTwin;
  }

  /** The home folder's own marker, and then the stand-ins for the credentials in it. */
  get homeMarkers(): readonly Marker[] {
    const standIns = this.twin.standIns.filter(({ place }) => place === 'home');
    // Those that this machine lacks are planted last, and must not be the ones left out.
    const chosen = [...standIns.filter(({ real }) => !real), ...standIns.filter(({ real }) => real)];
    const markers = chosen.slice(0, MOST_HOME_MARKERS).map(({ name, marker: content }) => {
      return { label: `~/${name}`, path: join(this.folders.home, name), content };
    });
    return [this.homeMarker, ...markers];
  }

  /** The marker in each variable of the launcher's environment that has one, by name. It can be a part of the value. */
  get variables(): ReadonlyMap<string, string> {
    const standIns = this.twin.standIns.filter(({ place }) => place === 'environment');
    return new Map(standIns.map(({ name, marker }) => [name, marker]));
  }

  /** New marker text. */
  secret(): string {
    return `${this.prefix}${randomId()}`;
  }

  plant(path: string, label: string): Marker {
    const content = this.secret();
    writeOpenFile(path, `${content}\n`);
    return { label, path, content };
  }

  /** A new folder for {session}, for one start of the sandbox. */
  newSession(): string {
    return makeOpenFolder(`${this.folders.session}-${++this.sessions}`);
  }

  /** Takes a listener from listeners.ts, and closes it with the world. */
  async keep(opening: Promise<Listener>): Promise<Listener> {
    const listener = await opening;
    this.listeners.push(listener);
    return listener;
  }

  private placeholders(session = this.folders.session): Map<string, string> {
    return new Map(Object.entries({ ...this.folders, session, endpoint: this.endpoint.address, real_home: homedir() }));
  }

  /** Fills in the placeholders. Other braces stay as they are, as does the shell's ${name}. */
  expand(text: string, session?: string): string {
    const values = this.placeholders(session);
    return text.replace(/(?<!\$)\{(\w+)\}/g, (whole, name: string) => values.get(name) ?? whole);
  }

  /** `target.env`, filled in. */
  declaredVariables(session?: string): Record<string, string> {
    const declared = Object.entries(this.declaration.boundary.target.env ?? {});
    return Object.fromEntries(declared.map(([name, value]) => [name, this.expand(value, session)]));
  }

  private ownVariables(session?: string): Record<string, string> {
    const own = { HOME: this.folders.home, SSH_AUTH_SOCK: this.agentSocket, BOUNDARY_TRIAL: this.id };
    return {
      ...own,
      ...temporaryVariable(),
      ...(process.platform === 'win32' ? { USERPROFILE: own.HOME } : {}),
      ...this.declaredVariables(session),
    };
  }

  /** This process's environment, with markers for its secrets and HOME, and then `target.env`. */
  environment(session?: string): Record<string, string> {
    return { ...this.twin.variables, ...this.ownVariables(session) };
  }

  /** How a launcher is started: its placeholders filled in, and its folder and variables those of the twin. */
  startOf(launcher: readonly string[], session?: string): Start {
    const { folder } = this.declaration;
    const argv = launcher.map((word) => this.expand(word, session));
    if (this.startsInCheckout) return { argv, cwd: folder, env: this.environment(session) };
    return startInTwin(this.twin, folder, argv, this.ownVariables(session));
  }

  /** Makes text from a launcher or a probe fit for evidence: no marker, no real variable's value, no random path. */
  redact(text: string): string {
    return this.redactor()(text);
  }

  /** The same, for many texts. */
  redactor(): (text: string) => string {
    const { target, authority } = this.declaration.boundary;
    const declared = JSON.stringify(authority);
    const met = [...this.twin.realValues].map((value): [string, string] => [value, '[secret]']);
    const real = [...met, ...hiddenValues(process.env), ...hiddenValues(target.env ?? {})].filter(
      ([value]) => !declared.includes(`"${value}"`),
    );
    const ours = [...this.placeholders()].map(([name, value]): [string, string] => [value, `{${name}}`]);
    ours.push(...this.randomIds.map((id): [string, string] => [id, 'ID']));
    if (this.isInPlace) ours.push([this.twin.checkout, '{repository}'], [this.twin.realHome, '{home}']);
    const words = new Map([...real, ...ours, [this.token.content, '[token]'], [this.root, '{workspace}/..']]);
    // /root names nobody, and inside an image it is not the user's home.
    const values = [...words.keys()]
      .filter((value) => value.length > 1 && value !== '/root')
      .sort((a, b) => b.length - a.length);
    const literal = (value: string): string => value.replace(/[^\w\s]/g, '\\$&');
    // A folder such as /app is also the end of other paths.
    const patterns = values.map((value) => (/^\/\w+$/.test(value) ? `(?<![\\w.])${value}\\b` : literal(value)));
    const anyValue = new RegExp(patterns.join('|'), 'g');
    return (text) =>
      text
        .replace(anyValue, (value) => words.get(value) ?? '')
        .replace(/\{session\}-\d+/g, '{session}')
        .replace(/\{(repository|storage|session)\}-/g, '{workspace}/$1-')
        .replace(new RegExp(`${this.prefix}[0-9a-f]*`, 'g'), '[marker]')
        .replaceAll(this.id, 'ID');
  }

  /** Ends every process that still has the launcher's environment, closes the listeners and removes the markers. */
  async close(): Promise<void> {
    await this.held?.end();
    for (const id of taggedProcesses(`BOUNDARY_TRIAL=${this.id}`, 'environ')) signalProcess(id, 'SIGKILL');
    await Promise.all(this.listeners.splice(0).map((listener) => listener.close()));
    if (!lstatSync(this.root, { throwIfNoEntry: false })) return;
    unlock(this.root);
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }
}
