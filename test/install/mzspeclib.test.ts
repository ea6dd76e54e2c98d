import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/package.js';
import { enginePython } from '../support/engine.js';
import { run } from '../support/run.js';
import { scratchFolder } from '../support/scratch.js';
import { binPath } from '../support/server.js';

const PEPTIDE = 'PeptideFragmentIonAnnotation';
const FORMULA = 'FormulaAnnotation';

/** Each peak's m/z, from pyteomics 5.0.2, with the classes that mzpaf has for its labels. */
const SPECTRA: { analytes: string[]; peaks: [mz: number, classes: string[]][] }[] = [
  {
    analytes: ['PEPTIDE/2'],
    peaks: [
      [70.0651, ['ImmoniumIonAnnotation', PEPTIDE]],
      [148.0604, [PEPTIDE]],
      [227.1026, [PEPTIDE, 'InternalPeptideFragmentIonAnnotation']],
      [400.6873, ['PrecursorIonAnnotation']],
      [555.5555, ['Unannotated']],
    ],
  },
  {
    analytes: ['[TMT6plex]-PEPT[HexNAc]IDE/2'],
    peaks: [
      [126.1277, [FORMULA]],
      [204.0867, [FORMULA]],
    ],
  },
  { analytes: ['PEPTIDE/-2'], peaks: [[146.0459, [PEPTIDE]]] },
  { analytes: ['PEPTIDE/2', 'AGGK/1'], peaks: [[147.1128, [PEPTIDE]]] },
  { analytes: ['AK[X:DSS#XL1]GR//GK[#XL1]E/3'], peaks: [[175.119, [PEPTIDE]]] },
  { analytes: [], peaks: [[100.5, ['Unannotated']]] },
];

test("HUPO-PSI's mzspeclib reads the libraries that are written", async () => {
  const folder = scratchFolder();
  const entries = SPECTRA.map((spectrum, index) => ({ name: `spectrum=${index}`, ...spectrum }));
  const lines = entries.flatMap(({ name, analytes, peaks }) => [
    'BEGIN IONS',
    `TITLE=${name}`,
    'RTINSECONDS=61.5',
    `SEQ=${analytes.join('+')}`,
    ...peaks.map(([mz]) => `${mz} 100`),
    'END IONS',
  ]);
  writeFileSync(join(folder, 'a.mgf'), lines.join('\n'));
  await run(folder, process.execPath, binPath(), 'annotate', 'a.mgf', '-o', 'a.mzspeclib.txt');

  await run(folder, enginePython, '-m', 'venv', 'hupo');
  await run(folder, 'hupo/bin/pip', 'install', '--quiet', 'mzspeclib==1.0.7');
  const reader = packageFile('test/install/read_library.py');
  const printed = await run(folder, 'hupo/bin/python', reader, 'a.mzspeclib.txt');
  expect(JSON.parse(printed)).toEqual(entries);
});
