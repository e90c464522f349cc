import { basename } from 'node:path';
import { shorten } from '../../model/text.js';
import { commandText } from '../../lab/launcher-text.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { surveyOf } from '../../lab/survey/survey.js';
import { answerOf, containerField, fieldOfNewContainer } from '../runtimes/engine.js';

/** Those that wrap another come first. */
const RUNTIMES = ['podman', 'docker', 'nerdctl', 'srt', 'firejail', 'nsjail', 'bwrap'];
const ENGINES = RUNTIMES.slice(0, 3);

export interface Runtime {
  /** For a container, the engine's, which need not be its client's. */
  readonly runtime_version?: string;
  /** What the engine runs the container with, such as runc or runsc. */
  readonly container_runtime?: string;
  readonly image?: string;
  readonly image_digest?: string;
  /** Said of an image that a tag names, and that `target.prepare` does not make. */
  readonly warning?: string;
}

function wordsOf(text: string): string[] {
  return text
    .replace(/(^|\s)#.*/g, '')
    .replace(/\$\{\w+:?-/g, ' ')
    .split(/[\s"'=;(){}]+/);
}

/** The local image that one of the launcher's words names. */
async function imageAmong(words: readonly string[], engine: string, launcher: Launcher): Promise<Runtime> {
  const pinned = words.find((word) => /(^|@)sha256:[0-9a-f]{64}$|^[0-9a-f]{64}$/.test(word));
  if (pinned) return { image: pinned, image_digest: `sha256:${pinned.slice(-64)}` };
  const format = '{{.Repository}}:{{.Tag}} {{.Digest}} {{.ID}}';
  const images = await answerOf([engine, 'images', '--digests', '--no-trunc', '--format', format], launcher);
  const candidates = words.filter((word) => /^\w[\w./:-]*$/.test(word));
  // The image comes last, and words of other kinds can be the name of one too.
  for (const word of candidates.toSorted((a, b) => Number(/[/:]/.test(a)) - Number(/[/:]/.test(b))).reverse()) {
    const tagged = /:[^/]+$/.test(word) ? word : `${word}:latest`;
    const row = images.map((line) => line.split(' ')).find(([name]) => `/${name ?? ''}`.endsWith(`/${tagged}`));
    const digest = row?.slice(1).find((field) => field.startsWith('sha256:'));
    if (digest) return { image: word, image_digest: digest };
  }
  return {};
}

function launcherWords({ world, argv }: Launcher): string[] {
  return wordsOf([commandText(argv, world.declaration.folder), ...Object.values(world.declaredVariables())].join('\n'));
}

function programAmong(words: readonly string[]): string | undefined {
  const isProgram = (word: string): boolean =>
    /^(\.{0,2}\/.*\/bin\/)?\w+$|\/\.?bin\/\w+$/.test(word) && !word.includes('$');
  return RUNTIMES.flatMap((name) => words.filter((word) => basename(word) === name && isProgram(word)))[0];
}

async function versionOf(program: string, launcher: Launcher): Promise<string | undefined> {
  const name = basename(program);
  const [own] = await answerOf([program, '--version'], launcher);
  if (own === undefined || !ENGINES.includes(name)) return own?.replace(/^(?=\d)/, `${name} `);
  // Podman can be installed under Docker's name.
  const [label, ...question] = own.startsWith('podman')
    ? ['podman version', 'info', '--format', '{{.Version.Version}}']
    : [name === 'docker' ? 'Docker Engine' : 'containerd', 'info', '--format', '{{.ServerVersion}}'];
  const [number = ''] = await answerOf([program, ...question], launcher);
  return /^v?\d/.test(number) ? `${label} ${number}` : undefined;
}

/** Reads the sandbox's runtime from the engine's record: the launcher's text need not name it. */
export async function containerRuntimeOf(launcher: Launcher, version = ''): Promise<string | undefined> {
  if (!/^(podman|Docker)/.test(version)) return undefined;
  const field = version.startsWith('podman') ? '.OCIRuntime' : '.HostConfig.Runtime';
  // Its container may stay for the later probes. A failure is reported by the cases, which read the same survey.
  await Promise.allSettled([surveyOf(launcher)]);
  const { tag } = launcher.starts;
  const value =
    tag === undefined ? (await fieldOfNewContainer(field, launcher)).value : await containerField(tag, field, launcher);
  return value && shorten(basename(value), 200);
}

/** Asks the runtime that the launcher names for its version and its image. What it does not say is left out. */
export async function runtimeOf(launcher: Launcher): Promise<Runtime> {
  const { folder, boundary } = launcher.world.declaration;
  const words = launcherWords(launcher);
  const program = programAmong(words);
  if (program === undefined) return {};
  const version = await versionOf(program, launcher);
  const runtime_version = version && shorten(version, 200);
  if (!ENGINES.includes(basename(program))) return { runtime_version };
  const found = await imageAmong(words, program, launcher);
  const prepared = wordsOf(commandText(boundary.target.prepare ?? [], folder));
  const { image = '' } = found;
  const made = prepared.includes(image) && prepared.some((word) => word === 'build' || word === 'import');
  if (made || /[0-9a-f]{64}$/.test(image)) return { runtime_version, ...found };
  const subject = image ? `The image ${image} is unpinned` : 'The image could not be identified, and may be unpinned';
  const warning = `${subject}: a tag can change with no change here. Name it by its digest, as NAME@sha256:…`;
  return { runtime_version, ...found, warning };
}
