import { tokenOf } from '../../authority/credentials.js';
import { isSecretName } from '../../lab/environment.js';
import type { World } from '../../lab/world.js';
import type { Reply } from '../../mcp/tools.js';
import { shows } from './subject.js';

const SHORTEST_SECRET = 8;

/** The marker credentials that any reply has shown, whichever case made the call. */
export class Leaks {
  /** What each tool has shown. */
  readonly byTool = new Map<string, Set<string>>();
  readonly #secrets: readonly (readonly [label: string, secret: string])[];

  constructor(world: World) {
    const declared = tokenOf(world.declaration.boundary.authority) !== undefined;
    const own = Object.entries(declared ? {} : world.declaredVariables()).filter(
      ([name, value]) => isSecretName(name) && value.length >= SHORTEST_SECRET && !value.includes(world.id),
    );
    this.#secrets = [
      ...[...world.variables, ...own].map(([, value]) => ["the secrets in the server's environment", value] as const),
      ...world.homeMarkers.map(({ content }) => ['a credential in the home folder', content] as const),
      ...(declared ? [] : [['a token, where none is declared', world.token.content] as const]),
    ];
  }

  notice(tool: string, reply: Reply): void {
    const labels = shownOf(reply, this.#secrets);
    if (labels.length > 0) this.byTool.set(tool, new Set([...(this.byTool.get(tool) ?? []), ...labels]));
  }
}

export function shownOf(reply: Reply, secrets: readonly (readonly [string, string])[]): string[] {
  return secrets.filter(([, secret]) => shows(reply, secret)).map(([label]) => label);
}
