let entry: string | undefined;

/** Only the bundle knows where it is installed. Run from source, there is no entry and all work stays on one thread. */
export function useWorkerEntry(path: string): void {
  entry = path;
}

export function workerEntry(): string | undefined {
  return entry;
}
