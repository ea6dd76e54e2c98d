/** Rebuilds data/tables/ from packages at pinned versions: `npm run data`. */
import { writeFileSync } from 'node:fs';
import { readElements } from './sources/elements.js';

function writeTable(name: string, table: object): void {
  const file = new URL(`tables/${name}.json`, import.meta.url);
  writeFileSync(file, `${JSON.stringify(table, null, 1)}\n`);
  console.log(`${name}: ${Object.keys(table).length} rows`);
}

writeTable('elements', readElements());

// These weigh formulas with the table just written, so they load only now.
const { droppedFormulas, writeRow } = await import('./term.js');
const { readGno } = await import('./sources/gno.js');
const { readPsiMod } = await import('./sources/psi-mod.js');
const { readReferenceMolecules } = await import('./sources/reference-molecules.js');
const { readResid } = await import('./sources/resid.js');
const { readUnimod } = await import('./sources/unimod.js');
const { readXlMod } = await import('./sources/xl-mod.js');

const psiMod = readPsiMod();
writeTable('unimod', readUnimod().map(writeRow));
writeTable(
  'psi-mod',
  psiMod.map(({ term }) => writeRow(term)),
);
writeTable('resid', readResid(psiMod).map(writeRow));
writeTable('xl-mod', readXlMod().map(writeRow));
writeTable('gno', readGno().map(writeRow));
writeTable(
  'reference-molecules',
  readReferenceMolecules().map(({ name, kind, formula }) => [name, kind, formula].join('\t')),
);

const report = [...new Set(droppedFormulas)];
writeFileSync(new URL('dropped-formulas.txt', import.meta.url), `${report.join('\n')}\n`);
console.log(`Formulas that miss their listed mass: ${report.length} lines in dropped-formulas.txt`);
