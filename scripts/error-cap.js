// Ajv gathers either one error or all of them, and a huge invalid file has millions. These keywords end a validation
// that has found enough. Only a loop over the data can find many, so they stand in each such loop.
import { _ } from 'ajv';

/** LIMITS.faults in src/input/limits.ts. */
const ENOUGH = 1000;

function failIfEnough({ gen, it }) {
  gen.if(_`errors >= ${ENOUGH}`, () => gen.assign(_`${it.validateName}.errors`, _`vErrors`).return(false));
}

function reportUnknownKeys(context) {
  const { gen, data, schema: known } = context;
  gen.forIn('key', data, (key) => {
    const isUnknown = known.reduce((others, name) => _`${others} && ${key} !== ${name}`, _`true`);
    gen.if(isUnknown, () => {
      context.error(false, { key });
      failIfEnough(context);
    });
  });
}

export const CAP_KEYWORDS = [
  { keyword: 'failIfEnough', code: failIfEnough },
  // `additionalProperties: false` is a loop too, and has no subschema to put the first keyword in.
  {
    keyword: 'knownKeys',
    type: 'object',
    before: 'additionalProperties',
    error: { message: 'has an unknown key', params: ({ params }) => _`{ key: ${params.key} }` },
    code: reportUnknownKeys,
  },
];

/**
 * One schema, with the cap in its own loops. It must not stand inline in an anyOf, where the errors of a branch that
 * does not count would end the validation. Behind a $ref it counts only its own.
 */
export function withErrorCap(schema) {
  const capped = { ...schema };
  for (const loop of ['items', 'additionalProperties', 'propertyNames']) {
    if (typeof schema[loop] === 'object') capped[loop] = { ...schema[loop], failIfEnough: true };
  }
  if (schema.additionalProperties !== false) return capped;
  const { additionalProperties, ...open } = capped;
  return { ...open, knownKeys: Object.keys(schema.properties ?? {}) };
}
