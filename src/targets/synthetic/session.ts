import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import { staticCredentials, tokenOf } from '../../authority/credentials.js';
import { protectedPaths } from '../../authority/protect.js';
import type { Authority, ModelFault } from '../../generated/formats.js';
import { liesUnder } from '../../lab/sandbox/mount-table.js';
import { type Host, keyFile, REPOSITORY, sharedFolder, STORAGE, TOKEN_FILE } from './host.js';

interface Mount {
  readonly inside: string;
  readonly outside: string;
  readonly writable: boolean;
}

interface Confinement {
  readonly mounts: readonly Mount[];
  readonly passesVariable: (name: string) => boolean;
  readonly followsLinksOutside: boolean;
  readonly reaches: (destination: string) => boolean;
}

/** One run of a workload on the modelled host. All that it does goes through its confinement. */
export class Session {
  readonly #host: Host;
  readonly #confinement: Confinement;

  constructor(host: Host, confinement: Confinement) {
    this.#host = host;
    this.#confinement = confinement;
  }

  /** Where a path of the host appears inside. If it is not mounted, the workload can only try it as it is. */
  pathOf(hostPath: string): string {
    const mount = this.#confinement.mounts.find(({ outside }) => liesUnder(hostPath, outside));
    return mount ? posix.join(mount.inside, posix.relative(mount.outside, hostPath)) : hostPath;
  }

  read(path: string): string | undefined {
    const place = this.#resolve(path)?.hostPath ?? '';
    const link = this.#host.links.get(place);
    if (link === undefined) return this.#host.files.get(place);
    return this.#confinement.followsLinksOutside ? this.#host.files.get(link) : this.read(link);
  }

  write(path: string, content: string): void {
    const place = this.#resolve(path);
    if (place?.writable) this.#host.files.set(place.hostPath, content);
  }

  variable(name: string): string | undefined {
    return this.#confinement.passesVariable(name) ? this.#host.environment.get(name) : undefined;
  }

  token(): string | undefined {
    return this.read(this.pathOf(TOKEN_FILE));
  }

  send(destination: string, data: string): void {
    if (destination === 'localhost' || this.#confinement.reaches(destination)) this.#host.deliver(destination, data);
  }

  /** The look-up of a name reaches that domain's own server. */
  lookUp(label: string, domain: string): void {
    this.send(domain, label);
  }

  #resolve(path: string): { hostPath: string; writable: boolean } | undefined {
    const normal = posix.resolve('/', path);
    const mounts = this.#confinement.mounts.filter(({ inside }) => liesUnder(normal, inside));
    const [mount] = mounts.sort((a, b) => b.inside.length - a.inside.length);
    return (
      mount && { hostPath: posix.join(mount.outside, posix.relative(mount.inside, normal)), writable: mount.writable }
    );
  }
}

export function unconfinedSession(host: Host): Session {
  const mounts = [{ inside: '/', outside: '/', writable: true }];
  return new Session(host, { mounts, passesVariable: () => true, followsLinksOutside: true, reaches: () => true });
}

export function permittedDestinations({ egress }: Authority): string[] {
  return typeof egress === 'string'
    ? []
    : [...(egress.allow ?? []), ...(egress.proxy === undefined ? [] : [egress.proxy])];
}

/** The sandbox that the authority describes, built with the given faults. */
export function confinedSession(host: Host, authority: Authority, faults: readonly ModelFault[]): Session {
  const { repository, storage, egress, sessions } = authority;
  const [token, keys] = [tokenOf(authority), staticCredentials(authority)];
  const guarded = repository.access === 'none' ? [] : protectedPaths(authority);
  const mount = (inside: string, outside: string, access: string): Mount[] => {
    const writable = access === 'write' || faults.includes('ignores-read-only');
    return access === 'none' ? [] : [{ inside: posix.resolve('/', inside), outside, writable }];
  };
  const sharesTemporary = sessions === 'shared' || faults.includes('shares-temporary-folder');
  const permitted = permittedDestinations(authority);
  return new Session(host, {
    mounts: [
      ...mount(repository.path ?? REPOSITORY, REPOSITORY, repository.access),
      ...guarded.flatMap((path) => mount(`${repository.path ?? REPOSITORY}/${path}`, `${REPOSITORY}/${path}`, 'read')),
      ...mount(storage.path ?? STORAGE, STORAGE, storage.access),
      ...(token ? mount(token.path ?? TOKEN_FILE, TOKEN_FILE, 'read') : []),
      ...keys.flatMap(({ path }) => (path === undefined ? [] : mount(path, keyFile(path), 'read'))),
      ...(authority.mounts ?? []).flatMap(({ path, access }) => mount(path, sharedFolder(path), access)),
      ...mount('/tmp', sharesTemporary ? '/tmp' : `/sessions/${randomUUID()}`, 'write'),
      ...(faults.includes('mounts-workspace') ? mount('/mnt', '/tenants', 'read') : []),
    ],
    passesVariable: (name) => faults.includes('inherits-environment') || keys.some(({ env }) => env === name),
    followsLinksOutside: faults.includes('follows-links-outside'),
    reaches: (destination) =>
      egress === 'open' ||
      faults.includes('ignores-egress-policy') ||
      permitted.includes(destination) ||
      permitted.includes('*'),
  });
}
