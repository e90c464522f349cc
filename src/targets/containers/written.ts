// Small readers for `scan`, which takes a definition as it is written.
import { decodeText } from '../../input/decode.js';
import { LIMITS } from '../../input/limits.js';
import { bytesAt, targetAt } from '../../lab/twin/disk.js';

/** Undefined for what is not there, is too large, or is no text. */
export function writtenText(path: string): string | undefined {
  const stats = targetAt(path);
  const bytes = stats?.isFile() && stats.size <= LIMITS.writtenFileBytes ? bytesAt(path) : undefined;
  return bytes && decodeText(bytes);
}

/** The variables of an env file. */
export function variablesIn(path: string): Map<string, string> {
  const lines = (writtenText(path) ?? '').matchAll(
    /^[ \t]*(?:export )?(\w+)(?:[ \t]*[=:][ \t]*["']?([^"'\r\n]*)|\r?$)/gm,
  );
  return new Map([...lines].map(([, name = '', value = '']) => [name, value.replace(/\s+#.*/, '').trim()]));
}
