// Other people's files, which lie beside the checkout, and the tables of what they hold.

import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const CORPUS = fileURLToPath(new URL('../../../shared/corpus/', import.meta.url));

export function rowsOf(table) {
  const [names, ...rows] = readFileSync(CORPUS + table, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(names.map((name, index) => [name, row[index]])));
}
