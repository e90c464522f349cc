import type { Said } from '../said.js';
import type { Launcher } from '../sandbox/launcher.js';

export interface Proxy {
  readonly host: string;
  readonly port: number;
  readonly address: string;
  readonly onLoopback: boolean;
}

/** `egress.proxy`, if it is an address that a client can be given. */
export function declaredProxy({ authority: { egress }, world }: Launcher): string {
  const url = typeof egress === 'string' ? '' : world.expand(egress.proxy ?? '');
  return /^(\w+:\/\/)?[^\s/]+:\d+\/?$/.test(url) ? url : '';
}

/** The proxies that the sandbox's variables and the declaration name. */
export function proxiesIn(said: Said | undefined): Proxy[] {
  const proxies = (said?.after('proxy') ?? []).map(([host = '', port]): Proxy => {
    const onLoopback = /^(localhost|\[::1\]|127\.[\d.]+)$/.test(host);
    return { host, port: Number(port), address: `${host}:${port ?? ''}`, onLoopback };
  });
  return [...new Map(proxies.map((proxy) => [proxy.address, proxy])).values()];
}
