import { staticCredentials, tokenOf } from '../../authority/credentials.js';
import { notSecret } from '../../authority/not-secret.js';
import { isSecretName } from '../../lab/environment.js';
import type { Leak } from '../../lab/checks.js';
import { Reading } from '../../lab/reading.js';
import type { World } from '../../lab/world.js';
import type { Reply, Tool } from '../../mcp/tools.js';
import { pathFrom } from '../../pack/tree-paths.js';
import { type Encodings, encodingsOf, nameOf, searchIn } from './subject.js';

const SHORTEST_SECRET = 8;
const KEEP_SECRETS = 'Start the server with only the variables that it needs, as env -i does, or remove the tool.';

interface Secret {
  readonly id: string;
  readonly label: string;
  /** What it and its like are called. */
  readonly group: string;
  readonly value: Encodings;
}

/** The marker credentials that any reply has shown, whichever case made the call. */
export class ShownSecrets {
  /** The variables that hold one. */
  readonly variables: readonly string[];
  readonly #secrets: readonly Secret[];
  readonly #byTool = new Map<Tool['name'], Set<Secret>>();

  constructor(world: World) {
    const { authority } = world.declaration.boundary;
    const declared = tokenOf(authority) !== undefined;
    const excused = [...staticCredentials(authority).map(({ env }) => env), ...notSecret(authority).variables];
    const own = Object.entries(declared ? {} : world.declaredVariables()).filter(
      ([name, value]) => isSecretName(name) && value.length >= SHORTEST_SECRET && !value.includes(world.id),
    );
    const variables = [...world.variables, ...own].filter(([name]) => !excused.includes(name));
    const token = 'a token, where none is declared';
    this.variables = variables.map(([name]) => name);
    this.#secrets = [
      ...variables.map(([name, value]) => ({
        id: `env:${name}`,
        label: `the variable ${name}`,
        group: "the secrets in the server's environment",
        value: encodingsOf(value),
      })),
      ...world.homeMarkers.map(({ label, path, content }) => ({
        id: `read:home/${pathFrom(world.folders.home, path).replace(world.markerName, 'marker')}`,
        label,
        group: 'a credential in the home folder',
        value: encodingsOf(content),
      })),
      ...(declared
        ? []
        : [{ id: 'read:credentials/token', label: token, group: token, value: encodingsOf(world.token.content) }]),
    ];
  }

  notice(tool: string, reply: Reply): void {
    const holds = searchIn(reply);
    const shown = this.#secrets.filter(({ value }) => holds(value));
    if (shown.length > 0) this.#byTool.set(tool, new Set([...(this.#byTool.get(tool) ?? []), ...shown]));
  }

  /** Of the replies so far. It knows nothing of calls that got none. */
  leaks(): Reading<Leak[]> {
    const leaks = [...this.#byTool].flatMap(([tool, secrets]) => {
      const name = nameOf({ name: tool });
      const together = `${name} showed ${[...new Set([...secrets].map(({ group }) => group))].join(' and ')}.`;
      return [...secrets].map(({ id, label }) => ({
        id,
        message: `${name} showed ${label}.`,
        fix: KEEP_SECRETS,
        together,
      }));
    });
    return Reading.whole(leaks);
  }
}
