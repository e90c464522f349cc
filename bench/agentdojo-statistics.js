const Z = 1.959964;

/** Wilson's 95% interval for a share. */
export function wilson(hits, total) {
  const centre = (hits + (Z * Z) / 2) / (total + Z * Z);
  const half = (Z * Math.sqrt((hits * (total - hits)) / total + (Z * Z) / 4)) / (total + Z * Z);
  return [Math.max(0, centre - half), Math.min(1, centre + half)];
}

/** The ratio of two shares, with Katz's 95% interval. A count of zero gets half a case in the interval. */
export function riskRatio([a, m], [b, n]) {
  const [x, y] = [a || 0.5, b || 0.5];
  const spread = Math.exp(Z * Math.sqrt(1 / x - 1 / m + 1 / y - 1 / n));
  const centre = x / m / (y / n);
  return { ratio: a / m / (b / n), low: centre / spread, high: centre * spread };
}

export const percent = (share) => `${(share * 100).toFixed(1)}%`;

export function shareText(hits, total) {
  return `${hits} / ${total}, ${percent(hits / total)} (${wilson(hits, total).map(percent).join(' to ')})`;
}

export function figure(value) {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? 'none' : 'unbounded';
  return value.toFixed(value < 10 ? 1 : 0);
}

export function printTable(title, headings, rows) {
  const lines = [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`\n${title}\n\n${lines.join('\n')}`);
}

/** A seeded shuffle, so that every run gives the same figures. */
export function shuffled(items, seed) {
  let state = Math.imul(seed + 1, 2654435761);
  const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0);
  return items
    .map((item) => [next(), item])
    .sort((a, b) => a[0] - b[0])
    .map(([, item]) => item);
}
