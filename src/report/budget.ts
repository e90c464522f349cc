export const KIB = 1024;

export interface Budget {
  readonly items: number;
  readonly bytes: number;
}

/**
 * Renders the first items that fit, then says how many did not. Every list in a report goes through this, so that the
 * sum of the budgets bounds the whole.
 */
export function fit<Item>(
  items: readonly Item[],
  budget: Budget,
  render: (item: Item) => string,
  sayLeftOut: (count: number) => string,
): string[] {
  const shown: string[] = [];
  let bytes = 0;
  for (const item of items.slice(0, budget.items)) {
    const text = render(item);
    bytes += Buffer.byteLength(text) + 2;
    if (bytes > budget.bytes) break;
    shown.push(text);
  }
  return shown.length < items.length ? [...shown, sayLeftOut(items.length - shown.length)] : shown;
}
