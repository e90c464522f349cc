import { type Event, EVENT_ID, getScalarValue } from 'js-yaml';
import type { DataPath } from '../model/finding.js';

export interface ScalarPlace {
  readonly source: string;
  readonly start: number;
  readonly end: number;
}

/** Where a value stands in a YAML text. For a mapping's value, `offset` is that of its key. */
export interface Place {
  readonly offset: number;
  readonly scalar?: ScalarPlace;
  readonly children?: Map<string, Place>;
}

interface Open {
  readonly children: Map<string, Place>;
  readonly mapping: boolean;
  key?: Place;
}

/** The place of the first document that has anything in it. */
export function placesIn(events: readonly Event[], text: string): Place {
  const documents = new Map<string, Place>();
  const open: Open[] = [];
  for (const event of events) {
    const parent = open.at(-1);
    if (event.type === EVENT_ID.DOCUMENT) open.push({ children: documents, mapping: false });
    else if (event.type === EVENT_ID.POP) open.pop();
    else if (event.type === EVENT_ID.ALIAS) add(parent, { offset: event.anchorStart });
    else if (event.type === EVENT_ID.SCALAR) {
      const scalar = { source: getScalarValue(text, event), start: event.valueStart, end: event.valueEnd };
      add(parent, { offset: Math.max(0, scalar.start), scalar });
    } else {
      const children = new Map<string, Place>();
      add(parent, { offset: event.start, children });
      open.push({ children, mapping: event.type === EVENT_ID.MAPPING });
    }
  }
  return { ...[...documents.values()].find((place) => place.children), offset: 0 };
}

function add(parent: Open | undefined, place: Place): void {
  if (!parent) return;
  const { children, mapping, key } = parent;
  if (!mapping) children.set(String(children.size), place);
  else if (key) children.set(key.scalar?.source ?? '', { ...place, offset: key.offset });
  if (mapping) parent.key = key ? undefined : place;
}

export function placeOf(root: Place, path: DataPath): { exact?: Place; nearest: Place } {
  let nearest = root;
  for (const step of path) {
    const child = nearest.children?.get(String(step));
    if (!child) return { nearest };
    nearest = child;
  }
  return { exact: nearest, nearest };
}
