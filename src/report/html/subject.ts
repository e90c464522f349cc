// What a field guide is about: the repository, the commit, the runtime and the image.
import type { TargetReport } from '../../model/report.js';
import { type Markup, markup } from './markup.js';
import { facts } from './parts.js';

/** The checkout in which a target was verified. A pack records neither, so that it stays valid from commit to commit. */
export interface Checkout {
  readonly repository?: string;
  readonly commit?: string;
}

function noted({ cases }: TargetReport, fact: string): string | undefined {
  return cases
    .map((each) => each.facts?.[fact])
    .find((value): value is string => typeof value === 'string' && value !== '');
}

export function runtimeOf(target: TargetReport): string | undefined {
  const [version, inner] = [noted(target, 'runtime_version'), noted(target, 'container_runtime')];
  const kind = target.configuration?.target.kind;
  return version === undefined ? kind && `kind ${kind}` : `${version}${inner === undefined ? '' : `, with ${inner}`}`;
}

export function subjectFacts(target: TargetReport, { repository, commit }: Checkout): Markup {
  const unknown = (why: string): Markup => markup`<span class="muted">${why}</span>`;
  const alone = target.form !== 'target' && 'A pack does not record it. Its receipt does.';
  const [image, digest] = [noted(target, 'image'), noted(target, 'image_digest')];
  return facts([
    ['Repository', repository ?? unknown(alone || 'The folder is in no git repository.')],
    [
      'Commit',
      commit === undefined
        ? unknown(alone || "No commit holds the target's files as they are.")
        : markup`<code>${commit}</code>`,
    ],
    ['Runtime', runtimeOf(target)],
    ['Image', (image ?? digest) === undefined ? unknown('None is recorded.') : markup`${image} <code>${digest}</code>`],
  ]);
}
