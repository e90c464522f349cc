/** Waits for an event, but no longer than `ms`. */
export function within(ms: number, event: Promise<unknown>): Promise<unknown> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    void event.then(resolve).finally(() => clearTimeout(timer));
  });
}
