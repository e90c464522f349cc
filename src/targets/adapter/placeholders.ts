import { isRecord } from '../../model/differences.js';
import { parseJson } from '../../input/json.js';
import { sha256 } from '../../files/stored-file.js';
import { randomId } from '../../lab/markers.js';

export type Values = Readonly<Record<string, string>>;

/** What a request gives to a command's argv. A part that a malformed one lacks is empty, and is never repaired. */
export function requestValues(text: string): Values {
  const parsed = parseJson(text);
  const request = !parsed.fault && isRecord(parsed.value) ? parsed.value : {};
  const field = (name: string): string => (typeof request[name] === 'string' ? request[name] : '');
  const hex = field('payload_hex');
  const payload = Buffer.from(/^([0-9a-f]{2})*$/.test(hex) ? hex : '', 'hex');
  return {
    authorization_id: field('authorization_id'),
    action: field('action'),
    resource_id: field('resource_id'),
    payload_hex: hex,
    payload: payload.toString(),
    payload_sha256: sha256(payload),
    run_id: `run-${randomId()}`,
  };
}

/** Other braces stay as they are, as does the shell's ${name}. */
export function fill(word: string, values: Values): string {
  const known = new Map(Object.entries(values));
  return word.replace(/(?<!\$)\{(\w+)\}/g, (whole, name: string) => known.get(name) ?? whole);
}
