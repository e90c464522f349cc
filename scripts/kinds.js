// Makes Target a choice between kinds. Each has the keys that all targets share, and those of its own schema.yml.
const UNUSED = { deprecated: true, description: 'This kind does not use it. Format 1 allows it here.' };

const typeNameOf = (kind) => `${kind.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase())}Target`;

/** `shared` is the schema of the common keys, and `kinds` maps a name to `{schema, tolerates}`. */
export function targetDefinitions(shared, kinds) {
  const ownersOf = (key) => [...kinds.keys()].filter((name) => key in kinds.get(name).schema.properties);
  const particular = [...new Set([...kinds.values()].flatMap(({ schema }) => Object.keys(schema.properties)))];

  const variants = [...kinds].map(([name, { schema, tolerates = {} }]) => {
    const tolerated = Object.entries(tolerates).flatMap(([owner, keys]) =>
      keys.map((key) => [key, { ...kinds.get(owner).schema.properties[key], ...UNUSED }]),
    );
    const kind = { type: 'string', enum: [name] };
    const properties = { ...shared.properties, kind, ...schema.properties, ...Object.fromEntries(tolerated) };
    const foreign = particular.filter((key) => !(key in properties)).map((key) => [key, ownersOf(key)]);
    const required = [...shared.required, ...schema.required];
    return [typeNameOf(name), { ...schema, required, properties, foreign: Object.fromEntries(foreign) }];
  });

  const unchecked = Object.fromEntries(particular.map((key) => [key, true]));
  return {
    TargetKind: { type: 'string', enum: [...kinds.keys()] },
    ...Object.fromEntries(variants),
    Target: {
      anyOf: variants.map(([name]) => ({ $ref: `#/$defs/${name}` })),
      byKind: {
        names: [...kinds.keys()],
        otherwise: { ...shared, properties: { ...shared.properties, ...unchecked } },
      },
    },
  };
}

/** Checks a target against its own kind alone, and names the kinds that a stray key belongs to. */
export function kindsForValidator({ byKind, foreign, ...schema }) {
  if (byKind) {
    const is = (kind) => ({ type: 'object', required: ['kind'], properties: { kind } });
    const known = { type: 'string', enum: byKind.names };
    const otherwise = { ...byKind.otherwise, properties: { ...byKind.otherwise.properties, kind: known } };
    const branches = byKind.names.map((name, index) => ({ if: is({ const: name }), then: schema.anyOf[index] }));
    return { if: is(known), then: { allOf: branches }, else: otherwise };
  }
  if (!foreign) return schema;
  const refusals = Object.entries(foreign).map(([key, owners]) => [key, { not: {}, title: owners.join(' or ') }]);
  return { ...schema, properties: { ...schema.properties, ...Object.fromEntries(refusals) } };
}

/** A key of another kind reads as undefined, so that code which serves several kinds need not name them. */
export function kindsForTypes({ byKind, foreign, ...schema }) {
  if (!foreign) return schema;
  const absent = Object.keys(foreign).map((key) => [key, { tsType: 'never' }]);
  return { ...schema, properties: { ...schema.properties, ...Object.fromEntries(absent) } };
}

export function kindsForPublishing({ byKind, foreign, ...schema }) {
  return schema;
}
