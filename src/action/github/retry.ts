import { setTimeout as sleep } from 'node:timers/promises';
import { info } from '@actions/core';
import { isRecord } from '../../model/differences.js';
import { messageOf } from '../../model/errors.js';
import { printable, shorten } from '../../model/text.js';

const ATTEMPTS = 5;
const LONGEST_WAIT_SECONDS = 300;

/** Octokit gives a broken connection the status 500. */
export function statusOf(error: unknown): number | undefined {
  return isRecord(error) && typeof error.status === 'number' ? error.status : undefined;
}

export function complaintOf(error: unknown): string {
  const status = statusOf(error);
  return `${status === undefined ? '' : `${status}: `}${shorten(messageOf(error), 300)}`;
}

function headerOf(error: unknown, name: string): number {
  const headers = isRecord(error) && isRecord(error.response) ? error.response.headers : undefined;
  return isRecord(headers) ? Number(headers[name]) : NaN;
}

/** A rate limit comes as 429, or as a 403 that only its headers or words tell from a lack of permission. */
function isRateLimit(error: unknown): boolean {
  const marked = headerOf(error, 'retry-after') >= 0 || headerOf(error, 'x-ratelimit-remaining') === 0;
  return statusOf(error) === 429 || (statusOf(error) === 403 && (marked || /rate limit/i.test(messageOf(error))));
}

export function isForbidden(error: unknown): boolean {
  return !isRateLimit(error) && [401, 403, 404].includes(statusOf(error) ?? 0);
}

export function secondsToWait(error: unknown, attempt: number): number | undefined {
  if (!isRateLimit(error) && (statusOf(error) ?? 0) < 500) return undefined;
  const [after, reset] = [headerOf(error, 'retry-after'), headerOf(error, 'x-ratelimit-reset')];
  if (after >= 0) return after;
  if (!isRateLimit(error)) return 2 ** (attempt - 1);
  const spent = headerOf(error, 'x-ratelimit-remaining') === 0 && reset > 0;
  // For a secondary limit, GitHub asks for at least a minute, and for longer each time.
  return spent ? Math.max(1, Math.ceil(reset - Date.now() / 1000)) : 60 * 2 ** (attempt - 1);
}

/**
 * Repeats work through rate limits and server faults. A write that was answered with 502 may still have happened, so
 * work that writes must look first: repeating the one request, as a client's plugin does, would double it.
 */
export async function patiently<T>(work: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      const seconds = secondsToWait(error, attempt);
      if (seconds === undefined || seconds > LONGEST_WAIT_SECONDS || attempt === ATTEMPTS) throw error;
      info(printable(`GitHub answered ${complaintOf(error)}. Trying again in ${seconds} s.`));
      await sleep(seconds * 1000);
    }
  }
}

/** For a request whose refusal with one of these statuses is an answer. */
export async function unless<T>(statuses: readonly number[], request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (!isRateLimit(error) && statuses.includes(statusOf(error) ?? 0)) return undefined;
    throw error;
  }
}
