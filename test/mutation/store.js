// The results folder. Several checkouts may share one, so each write is atomic.
import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../..');
export const STORE = resolve(process.env.MUTATION_RESULTS ?? join(ROOT, 'reports/mutation'));

export const digest = (...parts) => hash('sha256', JSON.stringify(parts)).slice(0, 12);
export const isStored = (name) => existsSync(join(STORE, name));
export const load = (name) => (isStored(name) ? JSON.parse(readFileSync(join(STORE, name), 'utf8')) : undefined);

export function save(name, value) {
  const path = join(STORE, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, JSON.stringify(value));
  renameSync(`${path}.${process.pid}`, path);
}

/** The results of one source file, by mutant key. */
export const resultsOf = (path) => load(`results/${path}.json`) ?? {};
export const addResults = (path, results) => save(`results/${path}.json`, { ...resultsOf(path), ...results });
export const isKilled = (result) => result?.status === 'killed' || result?.status === 'timeout';
