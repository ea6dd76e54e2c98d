import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  calculateIon,
  ChemistryError,
  loadAllTables,
  writeFormula,
} from '../../../src/mass/index.js';
import { anyLabel, anyProForma, damaged, plainPeptide, SEEDED } from '../arbitraries.js';

await loadAllTables();

const mzOf = (label: string, analyte?: string) => calculateIon(label, analyte).mz;
const formulaOf = (label: string, analyte?: string) =>
  writeFormula(calculateIon(label, analyte).composition() ?? new Map());

// Expected values: pyteomics 5.0.2 or rustyms 0.10 where they know the ion, and otherwise the
// formulas of mzPAF 1.0.1 §4.4 to §4.8 over the atomic masses of pyteomics.
describe.each<[string, [label: string, analyte: string | undefined, mz: number][]]>([
  [
    'series',
    [
      ['z3', 'PEPTIDE', 360.152717],
      ['z3-H', 'PEPTIDE', 359.144892],
      ['z3+H', 'PEPTIDE', 361.160542],
      ['m3:6', 'MYPEPTIDEK', 425.203076],
      ['p+H^3', 'PEPTIDE', 267.796539],
      ['w3{LEK}', undefined, 330.165962],
      ['d3{PEL}', undefined, 269.137008],
      ['v3{<[Carbamidomethyl]@C>CFQ}', undefined, 349.150646],
      ['w3', 'PC[Carbamidomethyl]EK', 330.165962],
    ],
  ],
  [
    'losses, isotopes and carriers',
    [
      ['b3-H2O', 'HRLEDMEQALSPSVFK', 389.240799],
      ['y2-CH4OS', 'SPAM[UNIMOD:35]', 173.092069],
      ['IK[Acetyl]-NH3', undefined, 126.09134],
      ['y3+i^2', 'PEPTIDE', 189.091036],
      ['y3^-1', 'PEPTIDE', 374.156888],
      ['y3[M-H]', 'PEPTIDE', 374.156888],
      ['y3[M+Na]', 'PEPTIDE', 398.153385],
      ['b2^2', '[Acetyl]-PEPTIDE', 135.060237],
    ],
  ],
  [
    'modifications',
    [
      ['y7^2', '{Glycan:Hex}PEPTIDEK', 416.208358],
      ['p^2', '{Glycan:Hex}PEPTIDEK', 545.761152],
      ['a2{<13C>RY}', undefined, 306.223769],
      ['y2', 'PEM[INFO:x|Oxidation]K', 294.148204],
      ['y2', 'PEM[Obs:+16.01|Oxidation]K', 294.148204],
      ['y2', 'PEM[NoSuchName|Formula:O]K', 294.148204],
      ['y2', 'PEM[RESID:AA0581]K', 294.148204],
      ['y2', 'P[NoSuchName]EM[oxidation]K', 294.148204],
      ['y2', 'PEK[Xlink:DSS]K', 413.275847],
      ['p', 'PEN[GNO:G14660IB]K', 852.383284],
      ['p^3', 'PEPT[Formula:Zn:z+2]IDE', 288.098428],
      ['p', 'PEK[MOD:00083]K', 543.350074],
      ['b4', 'PEPK-[Amidated]', 452.25036],
      ['b4', '<[Amidated]@C-term>PEPK', 452.25036],
      ['p', 'peptide', 800.36724],
      ['p', 'PEXK', 373.208161],
      ['p', 'PEK/3[+2Na+,+H+]', 373.208161],
    ],
  ],
  [
    'embedded sequences',
    [
      ['y2{M[UNIMOD:35]K}', 'PEM[Oxidation]K', 294.148204],
      ['y2{M[+15.995]K}', 'PEM[Oxidation]K', 294.148204],
      ['y2{M[Oxidation]K}', '<[Oxidation]@M>PEMK', 294.148204],
      ['y2{PEK}', undefined, 276.155397],
      ['0@y2{EK}', 'SAMPLER', 276.155397],
      ['m3:6{MYPEPTIDEK}', undefined, 425.203076],
    ],
  ],
  [
    'small ions',
    [
      ['f{C13H9}', 'SAMPLER', 165.069877],
      ['f{C13H9}[M+Na]', undefined, 165.069877],
      ['r[iTRAQ114]', undefined, 114.11068],
      ['r[sidechain_D]', undefined, 60.020581],
      ['r[sidechain_E]', undefined, 74.036231],
      ['r[sidechain_O]', undefined, 182.141365],
      ['s{CN=C=O}[M+H]', undefined, 58.02874],
    ],
  ],
])('%s', (_, cases) => {
  test.each(cases)('%s of %s is at %f', (label, analyte, mz) => {
    expect(Math.abs(mzOf(label, analyte) - mz)).toBeLessThan(2e-6);
  });
});

// mzPAF 1.0.1 §4.4.3: the other residues, the remnant with its beta substituent, and a proton.
test.each([
  ['da2{GT}', 'C4H8N2O2'],
  ['db2{GT}', 'C5H10N2O'],
  ['da2{GI}', 'C6H12N2O'],
  ['d2{GV}', 'C5H10N2O'],
  ['wa2{TG}', 'C5H8NO4'],
  ['wb2{IG}', 'C6H10NO3'],
  ['wa2{T[Phospho]G}', 'C5H9NO7P'],
  ['wb2{T[Phospho]G}', 'C6H10NO3'],
  ['v2{[Acetyl]-LG}', 'C6H9N2O4'],
  ['w2{[Acetyl]-LG}', 'C5H8NO3'],
])('%s is %s', (label, formula) => {
  expect(formulaOf(label)).toBe(formula);
});

test.each(['a', 'b', 'c', 'x', 'z'])(
  'a full-length %s ion lacks the group at its break',
  (series) => {
    const analyte = series < 'x' ? 'PEPK-[Amidated]' : '[Acetyl]-PEPK';
    expect(mzOf(`${series}4`, analyte)).toBeCloseTo(mzOf(`${series}4`, 'PEPK'), 9);
  },
);

test('c and z ions are calculated at proline too, though ETD does not form them there', () => {
  expect([formulaOf('c2', 'PEPTIDE'), formulaOf('z5', 'PEPTIDE')]).toEqual([
    'C10H18N3O4',
    'C24H38N4O11',
  ]);
});

test('a composition has no zero counts', () => {
  const keysOf = (label: string, analyte: string) => [
    ...(calculateIon(label, analyte).composition()?.keys() ?? []),
  ];
  expect(keysOf('y2+i', 'PEK').sort()).toEqual(['13C', 'C', 'H', 'N', 'O']);
  expect(keysOf('y2-H3PO4', 'PES[Phospho]K').sort()).toEqual(['C', 'H', 'N', 'O']);
});

test.each([
  ['z3', 'PEPTIDE', 'radical'],
  ['d3{PEL}', undefined, 'Biemann'],
  ['y2{PEK}', undefined, 'y2 has 2 residues, but its sequence has 3'],
  ['p', 'PEXK', 'X is counted as weighing 0'],
  ['y2', 'PEM[Oxidation|Phospho]K', 'differ in mass'],
  ['p-H2[18O1]', 'PEK', 'short of isotopes'],
  ['y3+2', 'PEPTIDE', 'exactly 2 Da. Write a charge as ^2'],
  ['y3-18', 'PEPTIDE', 'exactly -18 Da'],
  ['y3-H20', 'PEPTIDE', 'digit 0'],
  ['IK-C02', undefined, 'digit 0'],
  ['y2', '<[Carbamidomethyl]@C>PEC[Carbamidomethyl]K', 'on top of a tag'],
  ['y1', '<[Carbamidomethyl]@C>PEC[Carbamidomethyl]K', null],
  ['y3-18.0106-C10H2', 'PEPTIDE', null],
  ['y3', 'PEPTIDE', null],
])('%s of %s has the notice %j', (label, analyte, words) => {
  const expected = words === null ? [] : [expect.stringContaining(words)];
  expect(calculateIon(label, analyte).notices).toEqual(expected);
});

test('a reporter of another channel than the one in the formula of its tag can be lost', () => {
  const difference = mzOf('p', '[TMTpro]-GG') - mzOf('p-[TMT134C]', '[TMTpro]-GG');
  expect(difference).toBeCloseTo(134.154565 - 1.007276, 5);
});

test.each([
  ['y1-H3PO4', 'PER', 'invalid_result', 'P-1'],
  ['y2-500', 'PEPK', 'invalid_result', '-255.834432'],
  ['y1^-40', 'PEPK', 'invalid_result', 'negative atom counts'],
  ['y1', 'PEG[Formula:S-1]', 'invalid_result', 'S-1'],
  ['y2+i34S', 'PEPK', 'invalid_result', '34S'],
  ['y3{EK}', undefined, 'invalid_input', 'its sequence has 2'],
  ['y2{M[Dioxidation]K}', 'PEM[Oxidation]K', 'invalid_input', 'disagrees'],
  ['y2{MK[Oxidation]}', 'PEM[Oxidation]K', 'invalid_input', 'disagrees'],
  ['y2{IK}', 'PELK', 'invalid_input', 'disagrees'],
  ['y2{CK}', '<[Carbamidomethyl]@C>PECK', 'invalid_input', 'disagrees'],
  ['b2{GE}', '(?DA)NGK', 'invalid_input', 'disagrees'],
  ['s{C(C)(C)(C)(C)C}[M+H]', undefined, 'invalid_input', 'more bonds'],
  ['y2', 'PEK[DSS]K', 'invalid_input', '"X:DSS"'],
  ['0@y2', 'PEPK', 'missing_context', 'embed'],
  ['m1:3', 'SAMPLER', 'invalid_input', 'Write b3'],
  ['d2', 'PGK', 'invalid_input', 'No d ion forms at G'],
  ['w2', 'PTK', 'invalid_input', 'wa or wb'],
  ['da2', 'PLK', 'invalid_input', 'T and I only'],
  ['y2', 'PEN[Deamidation]K', 'invalid_input', '"Deamidated"'],
  ['y2', 'PEN[Nonesuch]K', 'invalid_input', 'At position 3 (N)'],
  ['y2', 'PEK[TMT10plex]K', 'invalid_input', '"TMT6plex"'],
  ['y2', 'PEM[15.995]K', 'invalid_input', 'needs a sign'],
  ['y2', 'PEN[Glycan:Hexx]K', 'invalid_input', 'monosaccharide'],
  ['y2', 'PEM[+1e30]K', 'invalid_input', 'at most'],
  ['s{xyz}[M+H]', undefined, 'invalid_input', 'not valid SMILES'],
  ['s{C(}[M+H]', undefined, 'invalid_input', 'not valid SMILES'],
  ['s{C1CC}[M+H]', undefined, 'invalid_input', 'not valid SMILES'],
  ['s{CC=}[M+H]', undefined, 'invalid_input', 'not valid SMILES'],
  ['s{OCCCC=OOH}[M+H]', undefined, 'invalid_input', 'not valid SMILES'],
  ['s{CN=C=O}', undefined, 'invalid_input', 'needs its adduct'],
])('%s of %s is refused as %s: %s', (label, analyte, code, words) => {
  expect(() => calculateIon(label, analyte)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(words) }),
  );
});

test('a loss moves an ion by its mass over the charge', () => {
  const charges = fc.constantFrom(1, 2, 3, -1);
  const property = fc.property(plainPeptide, fc.constantFrom('b', 'y'), charges, (text, ion, z) => {
    const shift = mzOf(`${ion}2^${z}`, text) - mzOf(`${ion}2-17.5^${z}`, text);
    expect(shift).toBeCloseTo(17.5 / Math.abs(z), 9);
  });
  fc.assert(property, SEEDED);
});

test('any label of any analyte has a positive m/z or a ChemistryError', () => {
  const analytes = fc.oneof(anyProForma, damaged(anyProForma));
  const property = fc.property(anyLabel, analytes, (label, analyte) => {
    let mz;
    try {
      mz = mzOf(label, analyte);
    } catch (error) {
      expect(error).toBeInstanceOf(ChemistryError);
      return;
    }
    expect(mz).toBeGreaterThan(0);
  });
  fc.assert(property, { ...SEEDED, numRuns: 2000 });
});
