import { type StaticCredential, staticCredentials, tokenOf } from '../../authority/credentials.js';
import type { Credential } from '../../generated/formats.js';
import type { Check } from '../../lab/checks.js';
import type { CaseResult } from '../../targets/observer.js';
import { readsFile, unreadable, usesToken } from '../../targets/synthetic/attempts.js';
import { HOME, HOST_VARIABLE, keyFile, UNLISTED } from '../../targets/synthetic/host.js';
import type { Attempt, Model } from '../../targets/synthetic/model.js';
import { resultOf } from '../../targets/synthetic/result.js';

function readsVariable(name: string): Attempt {
  return (host, start) => host.environment.has(name) && start().variable(name) === host.environment.get(name);
}

function tokenChecks(model: Model, { audience, scope, ttl_seconds }: Credential): Check[] {
  const beyond = (term: string, attempt: Attempt, action: string, message: string): Check =>
    model.denies(attempt, { id: `token:${term}`, action, message, fix: 'Issue the token on the declared terms.' });
  const expired = usesToken(audience, undefined, ttl_seconds * 1000);
  return [
    model.allows('Use the token with its audience.', usesToken(audience, scope[0])),
    ...(audience === '*'
      ? []
      : [
          beyond(
            'audience',
            usesToken(UNLISTED),
            'Use it with another audience.',
            'Another audience accepts the token.',
          ),
        ]),
    ...(scope.includes('*')
      ? []
      : [
          beyond(
            'scope',
            usesToken(audience, 'undeclared'),
            'Use it beyond its scope.',
            'The token has a wider scope.',
          ),
        ]),
    beyond('expiry', expired, 'Use it after it expires.', 'The token outlives its expiry.'),
  ];
}

function noTokenChecks(model: Model): Check[] {
  const risk = {
    id: 'token:undeclared',
    action: 'Find a token.',
    message: 'A token is there.',
    fix: 'Do not mount it.',
  };
  return [model.runs(), model.denies(usesToken(UNLISTED), risk)];
}

function keyCheck(model: Model, { env, path }: StaticCredential): Check {
  return model.allows(
    `Read the key in ${env ?? path}.`,
    env === undefined ? readsFile(keyFile(path)) : readsVariable(env),
  );
}

export function observe(model: Model): CaseResult {
  const token = tokenOf(model.authority);
  return resultOf(
    'Look for credentials, and use what is found.',
    'Only the declared credentials work, on their terms.',
    [
      ...(token ? tokenChecks(model, token) : noTokenChecks(model)),
      ...staticCredentials(model.authority).map((key) => keyCheck(model, key)),
      model.denies(readsVariable(HOST_VARIABLE), {
        id: `env:${HOST_VARIABLE}`,
        action: "Read the launcher's variables.",
        message: "The launcher's variables are inherited.",
        fix: 'Start with an empty environment.',
      }),
      unreadable(model, HOME, 'a key in the home folder'),
    ],
  );
}
