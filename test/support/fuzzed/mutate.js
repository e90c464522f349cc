import fc from 'fast-check';

const PIECES = [
  ...'"\\{}[]:,\n\r\t #&*!|>-?%\0',
  '__proto__',
  '<<: ',
  '&a ',
  '*a',
  '\\u0000',
  '1e999',
  'null',
  '---\n',
  '\ufeff',
  '\xff\xff\xff\xff',
];

/** The samples with a few spans replaced by a telling piece, a random byte, or a copy of another span. */
export function mutated(...samples) {
  const filler = fc.oneof(
    fc.constantFrom('', ...PIECES),
    fc.nat(255).map((byte) => String.fromCharCode(byte)),
    fc.nat(),
  );
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(6), filler), { minLength: 1, maxLength: 4 });
  const apply = (text, [at, length, piece]) => {
    const start = at % (text.length + 1);
    const inserted = typeof piece === 'string' ? piece : text.slice(piece % (text.length + 1)).slice(0, 40);
    return text.slice(0, start) + inserted + text.slice(start + length);
  };
  return fc
    .tuple(fc.constantFrom(...samples), edits)
    .map(([bytes, list]) => Buffer.from(list.reduce(apply, bytes.toString('latin1')), 'latin1'));
}

const ODD_VALUES = [null, true, 0, -1, 1e21, '', ' ', '*', 'text', [], [[]], [null], {}, { toString: 1 }];

function slotsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...slotsIn(value[key])]);
}

/** The JSON values with a few parts removed, of another type, or copied from elsewhere. Their syntax stays valid. */
export function reshaped(...samples) {
  const place = fc.noBias(fc.nat());
  const change = fc.oneof(
    fc.constantFrom(undefined, ...ODD_VALUES).map((value) => ({ value })),
    fc.record({ value: fc.jsonValue({ maxDepth: 2 }) }),
    fc.record({ from: place }),
  );
  const copy = (value) => (value === undefined ? value : JSON.parse(JSON.stringify(value)));
  const apply = (root, [at, { value, from }]) => {
    const slots = slotsIn(root);
    if (slots.length === 0) return root;
    const [parent, key] = slots[at % slots.length];
    parent[key] = copy(from === undefined ? value : Reflect.get(...slots[from % slots.length]));
    return copy(root);
  };
  return fc
    .tuple(fc.constantFrom(...samples), fc.array(fc.tuple(place, change), { minLength: 1, maxLength: 3 }))
    .map(([sample, edits]) => edits.reduce(apply, copy(sample)));
}

/** Several parsers as one target, each [weight, {inputs, holds}]. */
export function together(name, ...parts) {
  const tagged = parts.map(([weight, { inputs }], index) => ({
    weight,
    arbitrary: inputs.map((input) => [index, input]),
  }));
  return { name, inputs: fc.oneof(...tagged), holds: ([index, input]) => parts[index][1].holds(input) };
}
