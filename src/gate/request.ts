import { constants } from 'node:fs';
import { open } from 'node:fs/promises';
import type { GateRequest } from '../generated/formats.js';
import { isGateRequest } from '../generated/gate-validators.cjs';
import { isRecord } from '../model/differences.js';
import { BoundaryError, hasErrorCode } from '../model/errors.js';
import { displayPath } from '../model/text.js';
import { check, type Checked, jsonIn } from './documents.js';
import { isId } from './ids.js';

export const PAYLOAD_BYTES = 1024 * 1024;
/** Room for the largest payload as hex in UTF-16. */
export const REQUEST_BYTES = 5 * PAYLOAD_BYTES;

/** What a producer sent. Even a malformed request may name an authorization, whose state is then reported. */
export type Submission = Checked<GateRequest> & { readonly id?: string };

export function submissionOf(value: unknown): Submission {
  const id = isRecord(value) && isId(value.authorization_id) ? value.authorization_id : undefined;
  return { ...check(value, isGateRequest), id };
}

export function submissionIn(bytes: Buffer): Submission {
  if (bytes.length > REQUEST_BYTES) return { fault: `It has more than ${REQUEST_BYTES} bytes.` };
  const json = jsonIn(bytes);
  return json.fault === undefined ? submissionOf(json.value) : json;
}

async function regularFile(path: string): Promise<AsyncIterable<Buffer>> {
  const refuse = (state: string): BoundaryError =>
    new BoundaryError('usage', `${displayPath(path)} ${state}.`, 'Give the path of a file, or - for standard input.');
  // The producer may own this path: opening a pipe there must not wait, and only the open file can be trusted.
  const file = await open(path, constants.O_RDONLY | constants.O_NONBLOCK).catch((error: unknown) => {
    throw hasErrorCode(error, 'ENOENT') ? refuse('does not exist') : error;
  });
  if ((await file.stat()).isFile()) return file.createReadStream();
  await file.close();
  throw refuse('is not a regular file');
}

/** A file, or standard input for `-`. It stops reading once it has more than `limit` bytes. */
export async function readUpTo(path: string, limit: number): Promise<Buffer> {
  const source: AsyncIterable<Buffer> = path === '-' ? process.stdin : await regularFile(path);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of source) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > limit) break;
  }
  return Buffer.concat(chunks);
}

export async function readPayload(path: string): Promise<Buffer> {
  const payload = await readUpTo(path, PAYLOAD_BYTES);
  if (payload.length <= PAYLOAD_BYTES) return payload;
  const message = `The payload has more than ${PAYLOAD_BYTES} bytes.`;
  throw new BoundaryError('usage', message, 'Authorize a smaller one, such as the digest of a file.');
}
