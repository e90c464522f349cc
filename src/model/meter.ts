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
