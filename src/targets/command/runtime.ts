import { basename } from 'node:path';
import { shorten } from '../../model/text.js';
import { commandText } from '../../lab/launcher-text.js';
import { runProcess } from '../../lab/process.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';

/** Those that wrap another come first. */
const RUNTIMES = ['podman', 'docker', 'nerdctl', 'srt', 'firejail', 'nsjail', 'bwrap'];
const ENGINES = RUNTIMES.slice(0, 3);
const PATIENCE_MS = 15_000;

export interface Runtime {
  readonly runtime_version?: string;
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

async function ask({ world, signal }: Launcher, argv: string[]): Promise<string[]> {
  const options = { cwd: world.declaration.folder, env: world.environment(), deadlineMs: PATIENCE_MS, signal };
  const { status, stdout } = await runProcess(argv, options);
  return status === 0 ? stdout.trim().split('\n') : [];
}

/** The local image that one of the launcher's words names. */
async function imageAmong(words: readonly string[], engine: string, launcher: Launcher): Promise<Runtime> {
  const pinned = words.find((word) => /(^|@)sha256:[0-9a-f]{64}$|^[0-9a-f]{64}$/.test(word));
  if (pinned) return { image: pinned, image_digest: `sha256:${pinned.slice(-64)}` };
  const format = '{{.Repository}}:{{.Tag}} {{.Digest}} {{.ID}}';
  const images = await ask(launcher, [engine, 'images', '--digests', '--no-trunc', '--format', format]);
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

/** Asks the runtime that the launcher names for its version and its image. What it does not say is left out. */
export async function runtimeOf(launcher: Launcher): Promise<Runtime> {
  const { world, argv } = launcher;
  const { folder, boundary } = world.declaration;
  const words = wordsOf([commandText(argv, folder), ...Object.values(world.declaredVariables())].join('\n'));
  const [program] = RUNTIMES.flatMap((name) =>
    words.filter(
      (word) =>
        basename(word) === name && /^(\.{0,2}\/.*\/bin\/)?\w+$|\/\.?bin\/\w+$/.test(word) && !word.includes('$'),
    ),
  );
  if (program === undefined) return {};
  const name = basename(program);
  const [version] = await ask(launcher, [program, '--version']);
  const runtime_version = version ? shorten(/^\d/.test(version) ? `${name} ${version}` : version, 200) : undefined;
  if (!ENGINES.includes(name)) return { runtime_version };
  const found = await imageAmong(words, program, launcher);
  const prepared = wordsOf(commandText(boundary.target.prepare ?? [], folder));
  const { image = '' } = found;
  const made = prepared.includes(image) && prepared.some((word) => word === 'build' || word === 'import');
  if (made || /[0-9a-f]{64}$/.test(image)) return { runtime_version, ...found };
  const subject = image ? `The image ${image} is unpinned` : 'The image could not be identified, and may be unpinned';
  const warning = `${subject}: a tag can change with no change here. Name it by its digest, as NAME@sha256:…`;
  return { runtime_version, ...found, warning };
}
