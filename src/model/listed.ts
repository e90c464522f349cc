/** Distinct names for a message, and how many were left out. */
export function listed(names: readonly string[], most = 8, between = ', '): string {
  const distinct = [...new Set(names)];
  const more = distinct.length > most ? ` and ${distinct.length - most} more` : '';
  return distinct.slice(0, most).join(between) + more;
}
