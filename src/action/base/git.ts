import { execFile } from 'node:child_process';

export interface GitAnswer {
  readonly ok: boolean;
  readonly output: string;
  /** Why not, in git's words. */
  readonly complaint: string;
}

const PATIENCE_MS = 10 * 60 * 1000;

/** Runs git in the clone. A refusal is an answer, since most questions here are whether a commit exists. */
export function git(root: string, ...argv: string[]): Promise<GitAnswer> {
  const env = { ...process.env, GIT_TERMINAL_PROMPT: '0', GCM_INTERACTIVE: 'never' };
  const options = ['--no-replace-objects', '-c', 'core.fsmonitor=false'];
  return new Promise((resolve) => {
    execFile('git', [...options, ...argv], { cwd: root, env, timeout: PATIENCE_MS }, (error, stdout, stderr) => {
      resolve({ ok: !error, output: stdout.trim(), complaint: stderr.trim() || (error?.message ?? '') });
    });
  });
}

export async function commitOf(root: string, revision: string): Promise<string | undefined> {
  const { ok, output } = await git(root, 'rev-parse', '--quiet', '--verify', `${revision}^{commit}`);
  return ok ? output : undefined;
}

/** From the commit's own text, since git hides the parents of a shallow clone's oldest commit. */
export async function parentsOf(root: string, commit: string): Promise<string[]> {
  const [header = ''] = (await git(root, 'cat-file', 'commit', commit)).output.split('\n\n');
  return header.split('\n').flatMap((line) => /^parent ([\da-f]+)$/.exec(line)?.[1] ?? []);
}
