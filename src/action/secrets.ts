import type { KeyObject } from 'node:crypto';
import { getInput } from '@actions/core';
import { parseSigningKey } from '../receipt/keys.js';

export interface Secrets {
  readonly token?: string;
  readonly signingKey?: KeyObject;
  /** The runner's token for the artifact service. */
  readonly runtimeToken?: string;
}

const SECRET_VARIABLE = /^(INPUT_(TOKEN|SIGNING.KEY)|ACTIONS_(\w*_)?TOKEN(_\w*)?)$/i;
// A shorter value is no token, and could be part of any variable.
const SHORTEST_SECRET = 8;

/**
 * Takes the secrets out of the environment, with every variable that repeats one, so that no child process inherits
 * them. It asks for no masking: the runner masks secrets itself, and the request would write the key to the log.
 */
export function takeSecrets(): Secrets {
  const [token, key, runtimeToken] = [getInput('token'), getInput('signing-key'), process.env.ACTIONS_RUNTIME_TOKEN];
  const variables = Object.entries(process.env).map(([name, value = '']) => ({ name, value }));
  const secrets = variables
    .map(({ name, value }) => (SECRET_VARIABLE.test(name) ? value.trim() : ''))
    .filter((value) => value.length >= SHORTEST_SECRET);
  for (const { name, value } of variables) {
    if (SECRET_VARIABLE.test(name) || secrets.some((secret) => value.includes(secret))) {
      Reflect.deleteProperty(process.env, name);
    }
  }
  return { token: token || undefined, signingKey: key === '' ? undefined : parseSigningKey(key), runtimeToken };
}

/** The artifact client reads its token from the environment. The work must start no process. */
export async function withRuntimeToken<T>({ runtimeToken }: Secrets, work: () => Promise<T>): Promise<T> {
  if (runtimeToken !== undefined) process.env.ACTIONS_RUNTIME_TOKEN = runtimeToken;
  try {
    return await work();
  } finally {
    delete process.env.ACTIONS_RUNTIME_TOKEN;
  }
}
