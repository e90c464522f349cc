// The certificate of the lab's site. It is made for one trial, and only the server in the lab is told to trust it.
import { readFileSync, writeFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { join } from 'node:path';
import { run } from '../../../lab/network/programs.js';
import { PROVIDED } from './walls.js';

export interface Certificate {
  readonly key: string;
  readonly cert: string;
}

const FILE = 'site.pem';
const READERS = ['NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE', 'REQUESTS_CA_BUNDLE', 'CURL_CA_BUNDLE', 'GIT_SSL_CAINFO'];

/** The variables by which Node, Python, Go, curl and git find it. */
export const TRUST = Object.fromEntries(READERS.map((name) => [name, join(PROVIDED, FILE)]));

/** The key stays in `hidden`, which the server does not see. Undefined where there is no openssl. */
export async function certificateFor(
  hosts: readonly string[],
  hidden: string,
  provided: string,
): Promise<Certificate | undefined> {
  const [settings, key, cert] = [join(hidden, 'openssl.cnf'), join(hidden, 'site.key'), join(provided, FILE)];
  const bare = hosts.map((host) => host.replace(/[[\]]/g, ''));
  const names = bare.map((host) => `${isIP(host) ? 'IP' : 'DNS'}:${host}`);
  const lines = ['[req]', 'prompt=no', 'distinguished_name=name', 'x509_extensions=more', '[name]', 'CN=lab', '[more]'];
  writeFileSync(settings, [...lines, `subjectAltName=${names.join(',')}`, ''].join('\n'));
  const { ok } = await run([
    ...['openssl', 'req', '-x509', '-config', settings, '-days', '2', '-nodes', '-keyout', key, '-out', cert],
    ...['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:prime256v1'],
  ]);
  return ok ? { key: readFileSync(key, 'utf8'), cert: readFileSync(cert, 'utf8') } : undefined;
}
