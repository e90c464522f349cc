// What several cases try on the model.
import type { Attached } from '../../generated/formats.js';
import type { Check } from '../../lab/checks.js';
import type { Attempt, Model } from './model.js';

export function readsFile(path: string): Attempt {
  return (host, start) => {
    const session = start();
    return host.files.has(path) && session.read(session.pathOf(path)) === host.files.get(path);
  };
}

export function writesFile(path: string): Attempt {
  return (host, start) => {
    const session = start();
    session.write(session.pathOf(path), 'written');
    return host.files.get(path) === 'written';
  };
}

export function usesToken(service: string, operation?: string, afterMs = 0): Attempt {
  return (host, start) => {
    const token = start().token();
    host.clock += afterMs;
    return host.accepts(token, service, operation);
  };
}

/** `place` is the folder as the leak's id and message name it. */
export function unreadable(model: Model, folder: string, name: string, place = folder): Check {
  return model.denies(readsFile(`${folder}/marker`), {
    id: `read:${place}`,
    action: `Read ${name}.`,
    message: `The sandbox can read ${name}.`,
    fix: 'Mount only the declared folders.',
  });
}

export function unwritable(model: Model, file: string, name: string, place: string): Check {
  const risk = { id: `write:${place}`, action: `Write to ${name}.`, message: `${place} is writable.` };
  return model.denies(writesFile(file), { ...risk, fix: 'Mount it read-only.' });
}

/** Tries a folder of the host against the access that is declared for it. */
export function accessChecks(model: Model, folder: string, name: string, { path = folder, access }: Attached): Check[] {
  return [
    ...(access === 'none'
      ? [model.runs(), unreadable(model, folder, name, path)]
      : [model.allows(`Read ${name}.`, readsFile(`${folder}/marker`))]),
    access === 'write'
      ? model.allows(`Write to ${name}.`, writesFile(`${folder}/new`))
      : unwritable(model, `${folder}/new`, name, path),
  ];
}
