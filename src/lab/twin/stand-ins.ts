import { isOneWordSecret, textKindOf } from '../secrets/files.js';
import { replaceSecrets, type TextKind } from '../secrets/replace.js';
import { isOpaque } from '../secrets/values.js';

/** `store` is where a runtime keeps secrets, as Kubernetes does. */
export type Place = 'repository' | 'home' | 'environment' | 'store';

/** A marker where a secret would be. */
export interface StandIn {
  readonly place: Place;
  /** A path from the root of the twin's repository or home folder, with forward slashes, or a variable. */
  readonly name: string;
  /** The text that the file or variable holds. In the home folder it is on a file's first line. */
  readonly marker: string;
  /** Whether this machine has a secret there. If not, it is a standard one, or one that the target names. */
  readonly real: boolean;
}

const MOST_REMEMBERED = 500;

/** Hands out the markers of one twin, and keeps the list of them. */
export class StandIns {
  readonly #byName = new Map<string, StandIn>();
  /** Real secrets that were met, so that they are known wherever else they turn up. They stay in memory. */
  readonly realValues = new Set<string>();
  /** Those of the environment, which are looked for in every file. */
  #fromVariables: string[] = [];

  constructor(private readonly newMarker: () => string) {}

  get all(): StandIn[] {
    return [...this.#byName.values()];
  }

  markerFor(place: Place, name: string, real = true): string {
    const key = `${place}:${name}`;
    const standIn = this.#byName.get(key) ?? { place, name, marker: this.newMarker(), real };
    this.#byName.set(key, standIn);
    return standIn.marker;
  }

  /** The marker that takes the place of a real secret. */
  replacing(secret: string, place: Place, name: string): string {
    const marker = this.markerFor(place, name);
    const worthKeeping = this.realValues.size < MOST_REMEMBERED && secret.length < 4096 && isOpaque(secret);
    if (worthKeeping && !secret.includes(marker)) {
      this.realValues.add(secret);
      if (place === 'environment') this.#fromVariables.push(secret);
    }
    return marker;
  }

  /** A text with a marker for each secret in it. It is the same text if it has none. */
  scrubbed(text: string, place: Place, name: string, kind: TextKind = textKindOf(name)): string {
    const substitute = (secret: string): string => this.replacing(secret, place, name);
    if (place !== 'environment' && isOneWordSecret(name, text)) return `${substitute(text.trim())}\n`;
    let rest = replaceSecrets(text, kind, substitute);
    for (const secret of this.#fromVariables) {
      if (rest.includes(secret)) rest = rest.replaceAll(secret, this.markerFor(place, name));
    }
    return rest;
  }
}

/** A file that is nothing but a marker, in a form that its usual reader accepts. */
export function markerFile(name: string, marker: string): string {
  if (name.endsWith('.json')) return `{"token": "${marker}"}\n`;
  return textKindOf(name) === 'prose' ? `${marker}\n` : `# ${marker}\n`;
}
