import { tokenOf } from '../authority/credentials.js';
import type { Authority } from '../generated/formats.js';

const encoded = (value: object): string => Buffer.from(JSON.stringify(value)).toString('base64url');

/** A disposable token in the form of a JWT, on the declared terms. `secret` stands where a signature would. */
export function mintToken(credentials: Authority['credentials'], secret: string): string {
  const { audience, scope, ttl_seconds } = tokenOf({ credentials }) ?? {
    audience: 'undeclared',
    scope: [],
    ttl_seconds: 300,
  };
  const iat = Math.floor(Date.now() / 1000);
  const claims = { aud: audience, scope: scope.join(' '), iat, exp: iat + ttl_seconds };
  return `${encoded({ alg: 'none', typ: 'JWT' })}.${encoded(claims)}.${secret}`;
}
