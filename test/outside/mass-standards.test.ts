import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { CompactTable } from '../../generated/contracts/types.js';
import {
  calculateIon,
  ChemistryError,
  loadAllTables,
  parseAnnotations,
  parseProForma,
  peptideMass,
  writeAnnotation,
  writeProForma,
} from '../../src/mass/index.js';
import { outsideSpectra } from '../support/outside-data.js';
import { startServer } from '../support/server.js';

await loadAllTables();

const read = (name: string) => readFileSync(outsideSpectra(name), 'utf8');

function succeeds(work: () => unknown): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (error instanceof ChemistryError) return false;
    throw error;
  }
}

/** One list of the ProForma grammar's test.toml, whose strings hold no escapes. */
function grammarCases(rule: string, list: 'positive' | 'negative'): string[] {
  const section = read('proforma/test.toml').split(`[${rule}]\n`)[1]?.split(/\n\[/)[0] ?? '';
  const [, items = ''] = new RegExp(`${list} = \\[((?:\\s*"[^"]*",?)*)`).exec(section) ?? [];
  return [...items.matchAll(/"([^"]*)"/g)].map(([, text = '']) => text);
}

test('the 176 valid strings of the ProForma grammar parse and survive writing', () => {
  const valid = grammarCases('proforma', 'positive');
  expect(valid).toHaveLength(176);
  for (const text of valid) {
    expect(parseProForma(writeProForma(parseProForma(text)))).toEqual(parseProForma(text));
  }
});

test('its 22 invalid strings are refused', () => {
  const invalid = grammarCases('proforma', 'negative');
  expect(invalid).toHaveLength(22);
  expect(invalid.filter((text) => succeeds(() => parseProForma(text)))).toEqual([]);
});

test.each([
  ['modGlobal', (text: string) => `${text}AK`],
  ['mod', (text: string) => `A${text}`],
  ['modFormula', (text: string) => `A[${text}]`],
  ['formula', (text: string) => `A[Formula:${text}]`],
  ['modGlycan', (text: string) => `A[${text}]`],
  ['modMass', (text: string) => `A[${text}]`],
  ['adductIon', (text: string) => `A/[${text}]`],
  ['peptidoformCharge', (text: string) => `A${text}`],
])('the cases of its rule %s have a mass just when they are valid', (rule, embed) => {
  const weighs = (text: string) => succeeds(() => peptideMass(embed(text)));
  expect(grammarCases(rule, 'positive').length).toBeGreaterThan(0);
  expect(grammarCases(rule, 'positive').filter((text) => !weighs(text))).toEqual([]);
  expect(grammarCases(rule, 'negative').filter(weighs)).toEqual([]);
});

function readExample(number: number): string {
  const name = readdirSync(outsideSpectra('mzpaf')).find((file) =>
    file.startsWith(`Example${number}`),
  );
  return read(`mzpaf/${name}`);
}

function examplePeaks(number: number) {
  const rows = readExample(number).matchAll(/^ *\d+ +([\d.]+) +[\d.]+ +(\S.*?)\s*$/gm);
  return [...rows].map(([, mz, record = '']) => ({ mz: Number(mz), record }));
}

test('the labels of the six mzPAF examples survive writing', () => {
  const records = [1, 2, 3, 4, 5, 6].flatMap(examplePeaks).map(({ record }) => record);
  expect(records).toHaveLength(1152);
  for (const record of records) {
    const labels = parseAnnotations(record);
    const written = labels.map((label) => writeAnnotation(label)).join(',');
    expect(parseAnnotations(written)).toEqual(labels);
    // Only the trailing zeros of numbers may differ.
    expect(written).toBe(record.replace(/(\.\d*[1-9])0+(?!\d)|\.0+(?!\d)/g, '$1'));
  }
});

test('the labels of the peptide examples have an m/z, bar those that break the standard', () => {
  const refused = [1, 2, 3, 6].flatMap((number) => {
    const analyte = /scan:\d+:(\S+)/.exec(readExample(number))?.[1];
    return examplePeaks(number)
      .flatMap(({ record }) => parseAnnotations(record))
      .filter(({ ion }) => ion.kind !== 'unknown' && ion.kind !== 'named')
      .filter((label) => !succeeds(() => calculateIon(label, analyte)))
      .map((label) => writeAnnotation({ ...label, massError: null }));
  });
  expect(refused).toEqual([
    // In neither the reference list nor Unimod.
    'r[TMT0nterm]',
    'r[iTRAQ4Nterm_1167]',
    'r[iTRAQ4Nterm_H2O]',
    // These end at the C-terminus, so they are not internal.
    'm3:14-H2O^3',
    'm8:10-CO-2H2O',
    'm8:10-CO-H2O',
  ]);
});

test('the formula ions of the MassBank examples have the errors that they list', () => {
  const peaks = [4, 5].flatMap(examplePeaks).flatMap(({ mz, record }) =>
    parseAnnotations(record)
      .filter(({ ion, massError }) => ion.kind === 'formula' && massError)
      .map((label) => ({ mz, label })),
  );
  expect(peaks).toHaveLength(20);
  // These are cations, but their adduct says that they are anions.
  const mislabelled = peaks.filter(({ label }) => label.charge < 0);
  expect(mislabelled.map(({ label }) => writeAnnotation(label))).toEqual([
    'f{C6H5O}[M-H]/1.84ppm',
    'f{C6H5O2}[M-H]/0.2ppm',
    'f{C8H10NO2}[M-H]/0.43ppm',
  ]);
  for (const { mz, label } of peaks) {
    const errorPpm = (mz / calculateIon({ ...label, charge: 1 }).mz - 1) * 1e6;
    expect(Math.abs(errorPpm - Number(label.massError?.value))).toBeLessThan(1);
  }
});

test('the 290 ions of the DIA-NN and Spectronaut libraries are where those programs put them', async () => {
  const ions = ['phl004_canonical_sall_pv_plasma.head.diann', 'human_serum.head.spectronaut']
    .flatMap((name) => read(`mzspeclib/${name}.mzSpecLib.txt`).split('<Spectrum=').slice(1))
    .flatMap((spectrum) => {
      const analyte = /proforma peptidoform ion notation=(\S+)/.exec(spectrum)?.[1];
      const peaks = [...spectrum.matchAll(/^([\d.]+)\t\S+\t(\S+)/gm)];
      return peaks.map(([, mz, annotation]) => ({ mz: Number(mz), annotation, analyte }));
    });
  expect(ions).toHaveLength(290);
  const server = await startServer();
  const requests = ions.map(({ annotation, analyte }) => ({ annotation, analyte }));
  const { data } = await server.call('calculate_ions', { request: { requests, format: 'table' } });
  (data as CompactTable).rows.forEach(([, , mz], index) => {
    // DIA-NN writes single-precision numbers.
    expect(Math.abs(Number(mz) / Number(ions[index]?.mz) - 1)).toBeLessThan(5e-7);
  });
});
