// A JSON file of settings. What is wrong with it is data, as verify reads it too and must go on.
import { readFileSync, statSync } from 'node:fs';
import { decodeText } from '../../input/decode.js';
import { parseJson } from '../../input/json.js';
import { LIMITS } from '../../input/limits.js';
import type { Trouble } from '../../lab/reading.js';
import { isRecord } from '../../model/differences.js';
import { displayPath } from '../../model/text.js';

export interface SettingsFile {
  readonly path: string;
  readonly text: string;
  readonly value: Readonly<Record<string, unknown>>;
  readonly trouble?: Trouble;
}

export function readSettings(path: string): SettingsFile {
  const unusable = (problem: string, fix: string): SettingsFile => {
    return { path, text: '', value: {}, trouble: { detail: `${displayPath(path)} ${problem}`, fix } };
  };
  if (statSync(path).size > LIMITS.writtenFileBytes)
    return unusable('is too large for settings.', 'Name the settings.');
  const text = decodeText(readFileSync(path));
  if (text === undefined) return unusable('is neither UTF-8 nor UTF-16 text.', 'Save it as UTF-8.');
  const parsed = parseJson(text);
  if (parsed.fault) return unusable(`has a fault in line ${parsed.line}: ${parsed.message}`, 'Correct that line.');
  return isRecord(parsed.value)
    ? { path, text, value: parsed.value }
    : unusable('holds no JSON object.', 'Name the settings.');
}

/** `key` has a dot between its steps. */
export function settingAt(settings: unknown, key: string): unknown {
  return key.split('.').reduce((value, step) => (isRecord(value) ? value[step] : undefined), settings);
}

export function textsAt(settings: unknown, key: string): string[] {
  return [settingAt(settings, key)].flat().filter((item) => typeof item === 'string');
}
