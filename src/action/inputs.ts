import { getInput, getMultilineInput } from '@actions/core';
import { BoundaryError } from '../model/errors.js';
import { printable, quote } from '../model/text.js';
import { parseSeed } from '../verify/seed.js';

export type FailOn = 'indeterminate' | 'fail' | 'never';

export interface Inputs {
  readonly paths: readonly string[];
  /** A revision, or `none`. Left out, the event decides. */
  readonly base?: string;
  /** The path of an organization's policy. */
  readonly policy?: string;
  readonly failOn: FailOn;
  readonly seed?: number;
  readonly trial: boolean;
  readonly replay: boolean;
  readonly scan: boolean;
  readonly sudo: boolean;
  readonly allowLoosening: boolean;
  readonly upload: boolean;
  readonly artifactName?: string;
  readonly retentionDays?: number;
  readonly comment: boolean;
  readonly releaseTag?: string;
}

const FAIL_ON: readonly FailOn[] = ['indeterminate', 'fail', 'never'];

function badInput(name: string, value: string, fix: string): BoundaryError {
  return new BoundaryError('usage', `The input ${name} cannot be ${quote(value)}.`, fix);
}

/** An expression that comes out empty means the same as an input that was left out. */
function optional<Value>(name: string, parse: (text: string) => Value): Value | undefined {
  const text = getInput(name);
  return text === '' ? undefined : parse(text);
}

export function choice<Value extends string>(name: string, choices: readonly Value[]): Value | undefined {
  return optional(name, (text) => {
    const chosen = choices.find((each) => each === text.toLowerCase());
    if (chosen === undefined) throw badInput(name, text, `Use one of: ${choices.join(', ')}.`);
    return chosen;
  });
}

export function flag(name: string, byDefault: boolean): boolean {
  return (choice(name, ['true', 'false']) ?? String(byDefault)) === 'true';
}

function parseBase(text: string): string {
  if (!text.startsWith('-') && printable(text) === text) return text;
  throw badInput('base', text, 'Name a commit, a branch or a tag, or write none.');
}

function parseReleaseTag(text: string): string {
  const tag = text.replace(/^refs\/tags\//, '');
  if (/^[^\s~^:?*[\\]+$/.test(tag) && !tag.startsWith('refs/') && printable(tag) === tag) return tag;
  throw badInput('release-tag', text, "Use the name of the release's tag, such as v1.2.0.");
}

function parseArtifactName(text: string): string {
  if (text.length <= 200 && !/["\\/:<>|*?]/.test(text) && printable(text) === text) return text;
  throw badInput('artifact-name', text, 'Use one line of at most 200 characters, without " : < > | * ? \\ or /.');
}

function parseRetentionDays(text: string): number | undefined {
  if (/^\d{1,3}$/.test(text) && Number(text) <= 400) return Number(text) || undefined;
  throw badInput('retention-days', text, "Use a whole number from 1 to 400, or 0 for the repository's setting.");
}

export function readInputs(): Inputs {
  const paths = getMultilineInput('path').filter((line) => line !== '');
  return {
    paths: paths.length > 0 ? paths : ['.'],
    base: optional('base', parseBase),
    policy: optional('policy', String),
    failOn: choice('fail-on', FAIL_ON) ?? 'indeterminate',
    seed: optional('seed', parseSeed),
    trial: flag('trial', false),
    replay: flag('replay', false),
    scan: flag('scan', false),
    // Such a runner is thrown away after the job.
    sudo: flag('sudo', process.env.RUNNER_ENVIRONMENT === 'github-hosted'),
    allowLoosening: flag('allow-loosening', false),
    upload: flag('upload', true),
    artifactName: optional('artifact-name', parseArtifactName),
    retentionDays: optional('retention-days', parseRetentionDays),
    comment: flag('comment', false),
    releaseTag: optional('release-tag', parseReleaseTag),
  };
}
