/** Rebuilds data/tables/ from packages at pinned versions: `npm run data`. */
import { writeFileSync } from 'node:fs';
import { readElements } from './sources/elements.js';

function writeTable(name: string, table: object): void {
  const file = new URL(`tables/${name}.json`, import.meta.url);
  writeFileSync(file, `${JSON.stringify(table, null, 1)}\n`);
  console.log(`${name}: ${Object.keys(table).length} rows`);
}

writeTable('elements', readElements());
