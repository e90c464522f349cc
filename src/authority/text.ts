// The terms' wording, with the labels that a case's "declared" gives them.
import type { Attached, Authority } from '../generated/formats.js';
import { accessText } from './attached.js';
import { CREDENTIALS } from './credentials.js';
import { EGRESS } from './egress.js';

export function attachedText(name: string, attached: Attached): string {
  return `${name}: ${accessText(attached)}`;
}

export function credentialsText(authority: Authority): string {
  return `credentials: ${CREDENTIALS.text(authority)}`;
}

export function egressText(authority: Authority): string {
  return `egress: ${EGRESS.text(authority)}`;
}

export function limitText(name: string, limit: number | undefined, unit: string): string {
  return `${name}: ${limit === undefined ? 'no limit' : `at most ${limit}${unit}`}`;
}

export function authorityText(authority: Authority): string {
  const { repository, storage, mounts = [] } = authority;
  const folders = [
    attachedText('repository', repository),
    attachedText('storage', storage),
    ...mounts.map((mount) => attachedText('mount', mount)),
  ];
  return [...folders, credentialsText(authority), egressText(authority)].join('; ');
}
