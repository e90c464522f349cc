import type { Receipt } from '../generated/formats.js';
import { isReceipt } from '../generated/receipt-validators.cjs';
import { decodeText } from '../input/decode.js';
import { parseJson } from '../input/json.js';
import { LIMITS } from '../input/limits.js';
import { slipIn } from '../input/slips.js';
import { envelopeIn } from './envelope.js';

/** The JSON values of a receipt's file: one, or one a line. A line that is no JSON, or one too many, is undefined. */
export function storedValues(bytes: Buffer): unknown[] {
  const text = decodeText(bytes) ?? '';
  const whole = parseJson(text);
  if (!whole.fault) return [whole.value];
  const lines = text.trim().split(/[\r\n]+/, LIMITS.tableLines + 1);
  if (lines.length > LIMITS.tableLines) return [undefined];
  return lines
    .filter((line) => line.trim() !== '')
    .map((line) => parseJson(line))
    .map((line) => (line.fault ? undefined : line.value));
}

/** Why a file holds no JSON value, in words that quote none of it. A key may have been named by mistake. */
export function whyUnreadable(bytes: Buffer): string {
  const text = decodeText(bytes);
  if (text === undefined) return 'The file is neither UTF-8 nor UTF-16 text.';
  if (text.trim() === '') return 'The file is empty.';
  const whole = parseJson(text);
  const slip = whole.fault && slipIn(text, 'JSON', whole.line);
  return slip ? `Line ${slip.line}: ${slip.message}` : 'The file is not JSON, or was cut short.';
}

/** The Statement in a stored value, signed or not, if it is a receipt. This checks no signature. */
export function statementIn(stored: unknown): Receipt | undefined {
  const envelope = envelopeIn(stored);
  const [statement, another] = envelope ? storedValues(envelope.payload) : [stored];
  return another === undefined && isReceipt(statement) ? statement : undefined;
}
