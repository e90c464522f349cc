import { parse, TomlError } from 'smol-toml';
import { extentOf } from './extent.js';
import { slipIn } from './slips.js';

export type ParsedToml =
  | { readonly value: Readonly<Record<string, unknown>>; readonly fault?: undefined }
  | { readonly fault: 'syntax' | 'limit'; readonly line: number; readonly message: string };

/** The parser's own message quotes the text around a fault, which may be a secret. */
export function parseToml(text: string): ParsedToml {
  try {
    const value = parse(text);
    const { excess } = extentOf(value);
    return excess === undefined ? { value } : { fault: 'limit', line: 1, message: excess };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const message = /^[^\n]*redefine/.test(error.message) ? 'A key is repeated.' : 'This is not TOML.';
    const slip = slipIn(text, 'TOML', error.line);
    return { fault: 'syntax', line: slip?.line ?? error.line, message: slip?.message ?? message };
  }
}
