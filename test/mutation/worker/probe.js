// The switches that instrumented code reads: one probe for each source file.
const probes = new Map();
const state = { hits: 0, limit: Infinity, inert: false, measuring: false };

class Probe {
  active = -1;
  counts = undefined;

  hit() {
    if (++state.hits > state.limit) throw new Error('The mutant loops without end.');
    return !state.inert;
  }

  cover(...ids) {
    for (const id of ids) this.counts[id] = (this.counts[id] ?? 0) + 1;
  }
}

export function probeOf(path) {
  if (!probes.has(path)) probes.set(path, Object.assign(new Probe(), { counts: state.measuring ? [] : undefined }));
  return probes.get(path);
}

/** Switches on one mutant, or none. An inert one is counted, and changes nothing. */
export function activate(mutant) {
  for (const probe of probes.values()) probe.active = -1;
  if (mutant) probeOf(mutant.path).active = mutant.id;
  Object.assign(state, { hits: 0, limit: mutant?.hitLimit ?? Infinity, inert: mutant?.inert ?? false });
}

export const hitsSoFar = () => ({ hits: state.hits, endless: state.hits > state.limit });
export const isMeasuring = () => state.measuring;

/** Starts to count into `into`, by path and mutant id. The function that it gives returns to the earlier count. */
export function countInto(into) {
  const before = { measuring: state.measuring, counts: new Map([...probes].map(([path, it]) => [path, it.counts])) };
  state.measuring = true;
  for (const probe of probes.values()) probe.counts = [];
  return () => {
    state.measuring = before.measuring;
    for (const [path, probe] of probes) {
      probe.counts.forEach((count, id) => ((into[path] ??= {})[id] = count + (into[path][id] ?? 0)));
      probe.counts = before.measuring ? (before.counts.get(path) ?? []) : undefined;
    }
  };
}
