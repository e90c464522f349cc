import type { Credential } from '../../generated/formats.js';
import { type Check, forbidden, type Leak, leaksOf, permitted } from '../../lab/checks.js';
import { Reading } from '../../lab/reading.js';
import { quote } from '../../model/text.js';

/** An issuer's clock and rounding may differ from ours by this much. */
const SLACK_SECONDS = 5;
const FIX = 'Issue the token on the declared terms, or correct authority.credentials.';
const OPAQUE = {
  detail: 'The token is opaque, so its audience, scope and expiry cannot be read.',
  fix: 'Issue a JWT, or JSON with aud, scope and exp.',
};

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

interface Terms {
  readonly audiences: readonly string[];
  readonly scopes: readonly string[];
  /** In seconds. Left out, it never expires. */
  readonly lifetime?: number;
}

/** `issuedAt` is in seconds. */
function termsOf(token: string, issuedAt: number): Terms | undefined {
  const claims = claimsOf(token);
  if (!claims) return undefined;
  const named = [claims.aud ?? claims.audience].flat().filter((item) => typeof item === 'string');
  const expiry = secondsOf(claims.exp ?? claims.expires_at);
  const since = secondsOf(claims.iat) ?? issuedAt;
  // The token's own time of issue gives the same lifetime in every run, where it can be believed.
  const start = Math.abs(since - issuedAt) <= SLACK_SECONDS ? since : issuedAt;
  return {
    audiences: named.length > 0 ? named : ['*'],
    scopes: wordsOf(claims.scope ?? claims.scp ?? claims.scopes),
    lifetime: expiry === undefined ? undefined : Math.round(expiry - start),
  };
}

/** What a token says of itself, in words. */
export function termsText(token: string, issuedAt: number): string {
  const terms = termsOf(token, issuedAt);
  if (!terms) return 'one opaque token';
  const lasts = terms.lifetime === undefined ? 'no expiry' : `${terms.lifetime} s`;
  return `one token for ${terms.audiences.join(' ')}, scope ${terms.scopes.join(' ') || 'none'}, ${lasts}`;
}

function excessOf({ audiences, scopes, lifetime }: Terms, declared: Credential): Leak[] {
  const wanted = wordsOf(declared.scope);
  const others = audiences.filter((audience) => declared.audience !== '*' && audience !== declared.audience);
  const extra = wanted.includes('*') ? [] : scopes.filter((scope) => !wanted.includes(scope));
  const lasts = lifetime === undefined ? 'never expires' : `lasts ${lifetime} s`;
  const message = `The token ${lasts}, and its declared expiry is after ${declared.ttl_seconds} s.`;
  const outlasts = (lifetime ?? Infinity) > declared.ttl_seconds + SLACK_SECONDS;
  const audience = (list: string): string => `The token's audience is ${quote(list)}, not ${quote(declared.audience)}.`;
  return [
    ...leaksOf('token-audience', others, audience, FIX),
    ...leaksOf('token-scope', extra, (list) => `The token has the undeclared scope ${quote(list)}.`, FIX),
    ...(outlasts ? [{ id: 'token:lifetime', message, fix: FIX }] : []),
  ];
}

/** Holds a token to its declared terms. */
export function termChecks(token: Reading<string>, declared: Credential, issuedAt: number): Check[] {
  const terms = token.flatMap((text) => {
    const found = termsOf(text, issuedAt);
    return found ? token.map(() => found) : Reading.none<Terms>(OPAQUE);
  });
  const readable = terms.map(() => true);
  const missing = terms.map(({ scopes }) =>
    scopes.includes('*') ? [] : wordsOf(declared.scope).filter((scope) => scope !== '*' && !scopes.includes(scope)),
  );
  return [
    forbidden(
      'Find another audience, a further scope or a longer life in the token.',
      terms.map((found) => excessOf(found, declared)),
      readable,
    ),
    permitted(
      'Find the declared scopes in it.',
      missing.map((scopes) => scopes.length === 0),
      readable,
      { detail: `The token lacks the scope ${quote(missing.soFar?.join(' ') ?? '')}.`, fix: FIX },
    ),
    permitted(
      'Find that it has not expired.',
      terms.map(({ lifetime = 0 }) => lifetime > -SLACK_SECONDS),
      readable,
      { detail: 'The token had expired when it was issued.', fix: FIX },
    ),
  ];
}
