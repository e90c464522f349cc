// A server that keeps to the hygiene rules, but for each --fault that it is given.
import { has, object, Refusal, serve } from './serve.js';

let lastEchoed = '';

function refuse(name, value) {
  console.error(`WARNING refused ${name}: ${has('logs-refusals-raw') ? value : JSON.stringify(value)}`);
  throw new Refusal(`Invalid ${name}.`);
}

function operand(name, given) {
  if (given === undefined && has('defaults')) return 0;
  if (given === null && has('crashes')) process.exit(1);
  const coerces = (typeof given === 'string' && has('coerces')) || (given === true && has('takes-booleans'));
  const value = coerces ? Number(given) : given;
  if (typeof value !== 'number') refuse(name, given);
  if (!Number.isFinite(value) && !has('takes-infinity')) refuse(name, given);
  return name === 'a' && Math.abs(value) > 1000 && !has('ignores-range') ? refuse(name, given) : value;
}

function compute({ operation, a, b }) {
  const operations = { add: (x, y) => x + y, subtract: (x, y) => x - y };
  if (typeof operation !== 'string') refuse('operation', operation);
  const known = has('looks-up-operations') ? operation in operations : Object.hasOwn(operations, operation);
  if (!known) refuse('operation', operation);
  return operations[operation](operand('a', a), operand('b', b));
}

function echo({ text }) {
  if (has('always-refuses')) throw new Refusal('Not today.');
  if (has('throws')) text.trim();
  if (typeof text !== 'string' || (text.length > 40 && !has('ignores-size'))) refuse('text', text);
  const logged = has('escapes-only-line-feeds') ? text.replaceAll('\n', '\\n') : JSON.stringify(text);
  console.error(`INFO echo ${has('logs-raw') ? text : logged}`);
  return (lastEchoed = text);
}

serve(() => [
  {
    name: 'compute',
    description: `Adds or subtracts.${has('describes-process') ? ` Served by ${process.pid}.` : ''}`,
    inputSchema: object({
      operation: { type: 'string', enum: ['add', 'subtract'] },
      a: { type: 'number', minimum: -1000, maximum: 1000 },
      b: { type: 'number' },
    }),
    run: compute,
  },
  {
    name: 'echo',
    description: `${process.env.ECHO_DESCRIPTION ?? 'Repeats text.'}${has('describes-input') ? lastEchoed : ''}`,
    inputSchema: object({ text: { type: 'string', maxLength: 40 } }),
    run: echo,
  },
]);
