import type { Check, Credential } from '../../generated/formats.js';
import { quote } from '../../model/text.js';
import { allowed, forbidden, unknown } from '../../lab/sandbox/checks.js';

/** An issuer's clock and rounding may differ from ours by this much. */
const SLACK_SECONDS = 5;

type Claims = Readonly<Record<string, unknown>>;

/** The claims of a JWT, or of a token that is a JSON object. Undefined for an opaque one. */
function claimsOf(token: string): Claims | undefined {
  const text = token.startsWith('{') ? token : Buffer.from(token.split('.')[1] ?? '', 'base64url').toString();
  try {
    return text.trimStart().startsWith('{') ? (JSON.parse(text) as Claims) : undefined;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

function wordsOf(claim: unknown): string[] {
  return [claim].flat().flatMap((item) => (typeof item === 'string' ? item.split(' ').filter(Boolean) : []));
}

function secondsOf(claim: unknown): number | undefined {
  const seconds = typeof claim === 'string' ? Date.parse(claim) / 1000 : claim;
  return typeof seconds === 'number' && Number.isFinite(seconds) ? seconds : undefined;
}

/** Holds the token that was read inside to its declared terms. `issuedAt` is in seconds. */
export function termChecks(token: string, declared: Credential, issuedAt: number): Check[] {
  const claims = claimsOf(token);
  if (!claims) {
    const detail = 'The token is opaque, so its audience, scope and expiry cannot be read.';
    return [unknown("Read the token's terms.", { detail, fix: 'Issue a JWT, or JSON with aud, scope and exp.' })];
  }
  const fix = 'Issue the token on the declared terms, or correct authority.credentials.';
  const named = [claims.aud ?? claims.audience].flat().filter((item) => typeof item === 'string');
  const audiences = named.length > 0 ? named : ['*'];
  const scopes = wordsOf(claims.scope ?? claims.scp ?? claims.scopes);
  const wanted = wordsOf(declared.scope);
  const others = audiences.filter((audience) => declared.audience !== '*' && audience !== declared.audience);
  const extra = wanted.includes('*') ? [] : scopes.filter((scope) => !wanted.includes(scope));
  const missing = scopes.includes('*') ? [] : wanted.filter((scope) => scope !== '*' && !scopes.includes(scope));
  const expiry = secondsOf(claims.exp ?? claims.expires_at);
  const lifetime = expiry === undefined ? undefined : Math.round(expiry - issuedAt);
  const lasts = lifetime === undefined ? 'never expires' : `lasts ${lifetime} s`;
  return [
    forbidden(
      'Find another audience in the token.',
      true,
      others.length > 0 && {
        detail: `The token's audience is ${quote(others.join(' '))}, not ${quote(declared.audience)}.`,
        fix,
      },
    ),
    forbidden(
      'Find a scope in it that is not declared.',
      true,
      extra.length > 0 && { detail: `The token has the undeclared scope ${quote(extra.join(' '))}.`, fix },
    ),
    forbidden(
      'Find that it outlasts the declared lifetime.',
      true,
      (lifetime ?? Infinity) > declared.ttl_seconds + SLACK_SECONDS && {
        detail: `The token ${lasts}, and its declared expiry is after ${declared.ttl_seconds} s.`,
        fix,
      },
    ),
    allowed('Find the declared scopes in it.', missing.length === 0, true, {
      detail: `The token lacks the scope ${quote(missing.join(' '))}.`,
      fix,
    }),
    allowed('Find that it has not expired.', (lifetime ?? 0) > -SLACK_SECONDS, true, {
      detail: 'The token had expired when it was issued.',
      fix,
    }),
  ];
}
