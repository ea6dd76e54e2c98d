import { expect, test } from 'vitest';
import {
  loadAllTables,
  neutralComposition,
  neutralMasses,
  peptideMass,
  readAnalyte,
  statedCharge,
  weighPrecursor,
  writeFormula,
} from '../../../src/mass/index.js';

await loadAllTables();

const moleculeOf = (text: string) => readAnalyte(text)[0];
const formulaOf = (text: string) => writeFormula(neutralComposition(moleculeOf(text)) ?? new Map());

// Expected values: pyteomics 5.0.2, or rustyms 0.10 for links and B.
test.each([
  ['PEPK[TMT6plex]-[Amidated]', 697.432565],
  ['RTAAX[+367.0537]WT', 1071.414273],
  ['PEPK[+138.068#XL1]IDE//ANOK[#XL1]THER', 2056.058839],
  ['PEPK[+138.068#XL1]IDE//ANOK[+138.068#xl1]THER', 2056.058839],
  ['EMEVT[#g1]S[#g1]ES[Phospho#g1]PEK', 1344.515629],
  ['[Phospho#g1]?EMEVT[#g1]S[#g1]ESPEK', 1344.515629],
  ['U', 150.953635 + 18.010565],
])('%s weighs %f', (text, massDa) => {
  expect(Math.abs(peptideMass(text) - massDa)).toBeLessThan(2e-6);
});

test('stacked tags add up', () => {
  const plain = peptideMass('PEPCTIDE');
  expect(peptideMass('[UNIMOD:5][UNIMOD:385]-PEPCTIDE') - plain).toBeCloseTo(25.979265, 5);
  expect(peptideMass('PEPC[UNIMOD:12][Formula:O]TIDE') - plain).toBeCloseTo(466.27, 2);
});

test('the average mass agrees with pyteomics 5.0.2', () => {
  expect(peptideMass('PEPTIDE', 'average')).toBeCloseTo(799.8239, 2);
});

test.each([
  ['PEPTIDE/-1', -1, 798.352688],
  ['PEPTIDE/-2', -2, 398.672706],
  ['EMEVEESPEK/3[+2Na+,+H+]', 3, 417.499301],
  ['EMEVEESPEK/[Na:z+1^2,H:z+1]', 3, 417.499301],
  ['PEPT[Formula:Zn:z+2]IDE/1', 3, 288.098428],
  ['PEPT[Formula:Zn:z+2]IDE/[Na:z+1^2]', 4, (799.359964 + 63.928045 + 2 * 22.989221) / 4],
  ['PEK[Trimethyl]K/2', 2, (543.350074 + 1.007276) / 2],
  ['PEK[MOD:00083]K/2', 2, (543.350074 + 1.007276) / 2],
  ['PEPTIDE/-1[+e-]', -1, 799.360513],
])('%s has charge %i and m/z %f', (text, charge, mz) => {
  const molecule = moleculeOf(text);
  expect(statedCharge(molecule)).toBe(charge);
  expect(Math.abs(weighPrecursor(molecule).mz - mz)).toBeLessThan(2e-6);
});

// Residue formulas from ProForma's monosaccharide list, on glycine (C2H5NO2).
test.each([
  ['G[Glycan:dHex]', 'C8H15NO6'],
  ['G[Glycan:HexNeuAc]', 'C19H32N2O15'],
  ['G[Glycan:HexPen]', 'C13H23NO11'],
  ['G[glycan:hexnac 2]', 'C18H31N3O12'],
  ['G[Glycan:HexNAc(S)]', 'C10H18N2O10S'],
  ['G[Glycan:{C8H13[15N1]O5}1Hex1]', 'C16H28N[15N]O12'],
  ['G[Formula:[13C2][12C-2]H2N]', '[13C2]H7N2O2'],
  ['<D>G[Formula:[1H1]]', 'C2[1H][2H5]NO2'],
])('%s is %s', (text, formula) => {
  expect(formulaOf(text)).toBe(formula);
});

test('text with several masses gives them all, and never one of them', () => {
  const masses = neutralMasses(moleculeOf('PEBK'));
  expect(masses.map((massDa) => (massDa + 1.007276).toFixed(4))).toEqual(['487.2511', '488.2351']);
  expect(() => peptideMass('PEBK')).toThrow('several masses');
  expect(() => peptideMass('PEK+PER')).toThrow('several masses');
});

test.each([
  ['PEK[#XL1]K', 'what "#XL1" stands for'],
  ['PES[#g1]T[#g1]', 'what "#G1" stands for'],
  ['K[+1#XL1]K[+2#XL1]', 'two different modifications'],
  ['[Oxidation|Position:M]?PEK', 'No site fits'],
])('%s has no mass', (text, words) => {
  expect(() => peptideMass(text)).toThrow(words);
});
