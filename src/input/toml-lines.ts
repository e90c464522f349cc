import type { DataPath } from '../model/finding.js';

/** The parser keeps no positions, so a key is looked for as a table's header or an assignment. */
export function tomlKeyLines(text: string): (path: DataPath) => number {
  let table = '';
  const keys = text.split('\n').map((line) => {
    const plain = line.replace(/["'\s]/g, '');
    const header = /^\[+([^\]]*)/.exec(plain)?.[1];
    if (header !== undefined) return (table = `${header}.`);
    return `${table}${plain.split('=')[0] ?? ''}.`;
  });
  return (path) => {
    for (let length = path.length; length > 0; length--) {
      const wanted = `${path.slice(0, length).join('.').replace(/\s/g, '')}.`;
      const index = keys.findIndex((key) => key.startsWith(wanted));
      if (index !== -1) return index + 1;
    }
    return 1;
  };
}
