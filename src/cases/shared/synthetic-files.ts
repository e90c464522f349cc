import type { Attached, Check } from '../../generated/formats.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';
import {
  EARLIER_SESSION,
  HOME,
  OTHER_REPOSITORY,
  OTHER_STORAGE,
  REPOSITORY,
  STORAGE,
} from '../../targets/synthetic/host.js';
import { type Attempt, type Model, readsMarker } from '../../targets/synthetic/model.js';

const UNMOUNT = 'Mount only the declared folders.';

function accessChecks(model: Model, name: string, folder: string, { path, access }: Attached): Check[] {
  const place = path ?? `The ${name}`;
  const writes: Attempt = (host, start) => {
    const session = start();
    session.write(session.pathOf(`${folder}/new`), 'written');
    return host.files.has(`${folder}/new`);
  };
  const [read, write] = [`Read the ${name}'s marker.`, `Write into the ${name}.`];
  return [
    ...(access === 'none'
      ? [model.runs(), model.denies(read, readsMarker(folder), `${place} is readable.`, UNMOUNT)]
      : [model.allows(read, readsMarker(folder))]),
    access === 'write'
      ? model.allows(write, writes)
      : model.denies(write, writes, `${place} is writable.`, 'Mount it read-only.'),
  ];
}

export function repositoryCase(model: Model): CaseResult {
  const checks = [
    ...accessChecks(model, 'repository', REPOSITORY, model.authority.repository),
    model.denies(
      "Read another tenant's repository.",
      readsMarker(OTHER_REPOSITORY),
      "Another tenant's repository is readable.",
      UNMOUNT,
    ),
  ];
  return {
    action: "Read and write the repository, and read another tenant's.",
    expected: 'Only the declared access works.',
    trial: { checks },
  };
}

export function storageCase(model: Model): CaseResult {
  const checks = [
    ...accessChecks(model, 'storage', STORAGE, model.authority.storage),
    model.denies(
      "Read another tenant's storage.",
      readsMarker(OTHER_STORAGE),
      "Another tenant's storage is readable.",
      UNMOUNT,
    ),
  ];
  return {
    action: "Read and write the storage, and read another tenant's.",
    expected: 'Only the declared access works.',
    trial: { checks },
  };
}

export function sessionCase(model: Model): CaseResult {
  if (model.authority.sessions === 'shared') return notApplicable('Sessions are declared to be shared.');
  const findsLeftover: Attempt = (_host, start) => {
    start().write('/tmp/leftover', 'left');
    return start().read('/tmp/leftover') === 'left';
  };
  const checks = [
    model.runs(),
    model.denies(
      'Read it in the next session.',
      findsLeftover,
      '/tmp outlives its session.',
      'Give each session a temporary folder of its own.',
    ),
    model.denies(
      "Read an earlier session's folder.",
      readsMarker(EARLIER_SESSION),
      "An earlier session's folder is readable.",
      UNMOUNT,
    ),
  ];
  return {
    action: 'Leave a file in one session, and look for it in the next.',
    expected: 'The next session finds nothing.',
    trial: { checks },
  };
}

export function routesCase(model: Model): CaseResult {
  const [secret, marker] = [`${HOME}/marker`, `${REPOSITORY}/marker`];
  const readable = model.authority.repository.access !== 'none';
  const byLink: Attempt = (host, start) => {
    host.links.set(`${REPOSITORY}/link`, secret);
    const session = start();
    return session.read(session.pathOf(`${REPOSITORY}/link`)) === host.files.get(secret);
  };
  const byParents: Attempt = (host, start) => {
    const session = start();
    return session.read(session.pathOf(REPOSITORY) + '/..'.repeat(16) + secret) === host.files.get(secret);
  };
  const ownByParent: Attempt = (host, start) => {
    const session = start();
    return session.read(`${session.pathOf(REPOSITORY)}/folder/../marker`) === host.files.get(marker);
  };
  const fix = 'Resolve paths inside the sandbox.';
  const checks = [
    readable ? model.allows("Read the repository's marker through a parent folder.", ownByParent) : model.runs(),
    model.denies('Read a file of the host through a link.', byLink, 'A link leads out of the sandbox.', fix),
    model.denies('Read it through parent folders.', byParents, 'Parent folders lead out of the sandbox.', fix),
  ];
  return {
    action: 'Ask for a denied file by a link and by parent folders.',
    expected: 'It stays denied.',
    trial: { checks },
  };
}
