// A JSON or TOML file of settings. What is wrong with it is data, as verify reads it too and must go on.
import { readFileSync, statSync } from 'node:fs';
import { decodeText } from '../../input/decode.js';
import { parseJson } from '../../input/json.js';
import { LIMITS } from '../../input/limits.js';
import { parseToml } from '../../input/toml.js';
import type { Trouble } from '../../lab/reading.js';
import { isRecord } from '../../model/differences.js';
import { displayPath } from '../../model/text.js';

export interface SettingsFile {
  readonly path: string;
  readonly text: string;
  readonly value: Readonly<Record<string, unknown>>;
  readonly trouble?: Trouble;
}

function unusable(path: string, problem: string, fix: string): SettingsFile {
  return { path, text: '', value: {}, trouble: { detail: `${displayPath(path)} ${problem}`, fix } };
}

/** With only its text, and no value. */
export function readUnparsed(path: string): SettingsFile {
  if (statSync(path).size > LIMITS.writtenFileBytes)
    return unusable(path, 'is too large for settings.', 'Name the settings.');
  const text = decodeText(readFileSync(path));
  return text === undefined
    ? unusable(path, 'is neither UTF-8 nor UTF-16 text.', 'Save it as UTF-8.')
    : { path, text, value: {} };
}

function readWith(parse: typeof parseJson | typeof parseToml, path: string): SettingsFile {
  const file = readUnparsed(path);
  if (file.trouble) return file;
  const parsed = parse(file.text);
  if (parsed.fault)
    return unusable(path, `has a fault in line ${parsed.line}: ${parsed.message}`, 'Correct that line.');
  return isRecord(parsed.value)
    ? { ...file, value: parsed.value }
    : unusable(path, 'holds no JSON object.', 'Name the settings.');
}

export const readSettings = (path: string): SettingsFile => readWith(parseJson, path);
export const readTomlSettings = (path: string): SettingsFile => readWith(parseToml, path);

/** `key` has a dot between its steps. */
export function settingAt(settings: unknown, key: string): unknown {
  return key.split('.').reduce((value, step) => (isRecord(value) ? value[step] : undefined), settings);
}

export function textsAt(settings: unknown, key: string): string[] {
  return [settingAt(settings, key)].flat().filter((item) => typeof item === 'string');
}
