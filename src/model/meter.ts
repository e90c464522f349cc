export type Meter = (done: number, total: number, unit: string) => void;

let meter: Meter | undefined;

/** Only the command sets one, and only on a terminal. */
export function useMeter(shown: Meter): void {
  meter = shown;
}

/** Tells a person how far long work has come. It is over when `done` reaches `total`. */
export function showProgress(done: number, total: number, unit: string): void {
  meter?.(done, total, unit);
}

/** The items, with their progress shown as they are taken. */
export function* metered<T>(items: Iterable<T>, total: number, unit: string): Generator<T> {
  let done = 0;
  try {
    for (const item of items) {
      showProgress(done++, total, unit);
      yield item;
    }
  } finally {
    showProgress(total, total, unit);
  }
}
