import fc from 'fast-check';
import { expect, test } from 'vitest';
import { strandsOf } from '../../../src/mass/fragments/molecule.js';
import { resolveInAnalyte } from '../../../src/mass/fragments/resolve.js';
import { writeCut } from '../../../src/mass/fragments/write-cut.js';
import {
  calculateIon,
  ChemistryError,
  loadAllTables,
  placementsOf,
  readAnalyte,
  writeProForma,
} from '../../../src/mass/index.js';
import { terminalIon } from '../../../src/mass/mzpaf/types.js';
import { plainPeptide, SEEDED, uncertainChain } from '../arbitraries.js';

await loadAllTables();

function allMz(label: string, analyte?: string): string[] {
  const { mz, alternatives } = calculateIon(label, analyte);
  return [mz, ...alternatives].map((value) => value.toFixed(5));
}
const precursorsOf = (...analytes: string[]) => analytes.flatMap((text) => allMz('p', text));
const placements = (text: string) => placementsOf(readAnalyte(text)[0]).map(writeProForma);

// Expected values: pyteomics 5.0.2 on each placement.
test.each([
  ['b2', '[Phospho]?PEPTIDE', [227.102633, 307.068964]],
  ['y5', 'WT[Phospho#g1]DY[#g1]VATR', [609.335487, 689.301818]],
  ['y5', 'WT[#g1]DY[Phospho#g1]VATR', [689.301818, 609.335487]],
  ['y5', '[Phospho#g1]?WT[#g1(0.1)]DY[#g1(0.9)]VATR', [689.301818, 609.335487]],
  ['y7', 'WT[Phospho#g1]DY[#g1]VATR', [905.37644]],
  ['b3', 'W(TDY)[Phospho]VATR', [403.161211, 483.127542]],
  ['b2', '[Phospho|Position:T]?PEPTIDE', [227.102633]],
  ['y5{Y[Phospho]VATR}', 'WT[Phospho#g1]DY[#g1]VATR', [689.301818]],
  ['p', 'PEBK', [487.251089, 488.235104]],
])('%s of %s is at %j, the reading as written first', (label, analyte, expected) => {
  const { mz, alternatives } = calculateIon(label, analyte);
  expect([mz, ...alternatives]).toEqual(expected.map((value) => expect.closeTo(value, 5)));
});

test('a break in a run of unknown order may keep any of its residues', () => {
  expect(allMz('y2', 'P(?DQM[Oxidation])K')).toEqual(precursorsOf('M[Oxidation]K', 'DK', 'QK'));
  expect(allMz('y4', 'P(?DQM)K')).toEqual(precursorsOf('DQMK'));
});

test('copies that cannot all fit outside a fragment are inside it', () => {
  expect(allMz('y2', '[Methyl]^2?GAK')).toEqual(precursorsOf('A[Methyl]K', 'A[Methyl]K[Methyl]'));
  expect(allMz('y2', '[Methyl|Limit:2]^2?GAK')[0]).toBe(precursorsOf('AK')[0]);
});

test('a loss that only another placement allows names that placement', () => {
  expect(() => calculateIon('y5-H3PO4', 'WT[Phospho#g1]DY[#g1]VATR')).toThrow('m/z 591.3249');
});

test('a fragment that a link still holds does not exist', () => {
  const loop = 'PEK[XLMOD:02001#XL1]AK[#XL1]K';
  expect(() => calculateIon('y2', loop)).toThrow('#XL1 still holds');
  expect(allMz('y4', loop)).toEqual(precursorsOf('K[XLMOD:02001]AKK'));
  expect(allMz('y1', loop)).toEqual(precursorsOf('K'));
  const ring = 'C[-2#XL1]AC[-2#XL2]//C[#XL1]GC[#XL2]';
  expect(() => calculateIon('b1', ring)).toThrow('still holds');
});

test('a fragment carries the chains that are tied to it', () => {
  const pair = 'PEPK[+138.068#XL1]IDE//ANOK[#XL1]THER';
  expect(allMz('1@y4', pair)).toEqual(precursorsOf('K[+138.068#XL1]IDE//ANOK[#XL1]THER'));
  expect(allMz('1@y3', pair)).toEqual(precursorsOf('IDE'));
  expect(allMz('2@y4', pair)).toEqual(precursorsOf('THER'));
  expect(allMz('y4{THER}', pair)).toEqual(precursorsOf('THER'));
});

test('a label that names no chain means the first, and tells of the others', () => {
  const { mz, notices } = calculateIon('y2', 'PEK/2+PEM[Oxidation]K/3');
  expect(mz).toBeCloseTo(276.155397, 5);
  expect(notices.join(' ')).toContain('With 2@ the m/z is 294.148204');
  expect(calculateIon('2@y2', 'PEK+PEMK').notices).toEqual([]);
  expect(() => calculateIon('3@y2', 'PEK+PEMK')).toThrow('2 chains');
});

test('too many alternatives are refused', () => {
  const chain = 'ACDEFGHIKLMNPQRSTVWY'.repeat(3);
  expect(() => calculateIon('b30', `[+1.1]^20[+2.37]^20?${chain}`)).toThrow('over 128');
  expect(() => calculateIon('b30', `(?${chain})`)).toThrow('8 residues at most');
  expect(() => placements(`[Phospho]^9?${chain}`)).toThrow('over 10000');
});

test.each([
  ['EVT[#g1]S[#g1]ES[Phospho#g1]K', ['EVT[Phospho]SESK', 'EVTS[Phospho]ESK', 'EVTSES[Phospho]K']],
  ['[+1]^2?AGK', ['A[+1]G[+1]K', 'A[+1]GK[+1]', 'AG[+1]K[+1]']],
  ['[+1|Limit:2]^2?AG', ['A[+1][+1]G', 'A[+1]G[+1]', 'AG[+1][+1]']],
  ['[+1]?A[+2]G', ['A[+2]G[+1]']],
  ['[+1|CoMKP]?A[+2]G', ['A[+2][+1]G', 'A[+2]G[+1]']],
  ['K(AG)[+1][+2]', ['KA[+1]G[+2]', 'KA[+2]G[+1]']],
  ['(A)[+1|CoMUP][+2|CoMUP]K', ['A[+1][+2]K']],
  ['[+1|Position:N-term,K]?AK/2', ['[+1]-AK/2', 'AK[+1]/2']],
])('%s can be placed as %j', (text, expected) => {
  expect(placements(text)).toEqual(expected);
});

test('nearly full sites have few placements, and are not mistaken for many', () => {
  expect(placements(`[Carbamidomethyl|Position:C]^18?${'CA'.repeat(20)}`)).toHaveLength(190);
});

test('the alternatives of an ion cover its mass in every placement', () => {
  const analyte = '[Phospho]^2?S(TM)[Oxidation]YK[Methyl#g1]AR[#g1]';
  for (const label of ['b2', 'b3', 'y1', 'y3', 'm3:5']) {
    const placed = new Set(placements(analyte).flatMap((text) => allMz(label, text)));
    expect(allMz(label, analyte)).toEqual(expect.arrayContaining([...placed]));
  }
});

test.each([
  ['b1', '[Phospho][Sulfo]?STK'],
  ['b2', '[Oxidation|Position:M][Dioxidation|Position:M]?AMKMR'],
  ['y2', '[Phospho|Position:S][Oxidation|Position:S,M]?ASAMSK'],
  ['y1', '[Methyl|CoMUP][Acetyl|CoMUP]?KAK'],
  ['b2', 'A(KK)[Methyl][Acetyl]R'],
  ['y2', '[Methyl]^2[Acetyl]?KAKR'],
])('%s of %s has the masses of its placements and no others', (label, analyte) => {
  const placed = new Set(placements(analyte).flatMap((text) => allMz(label, text)));
  expect(allMz(label, analyte).sort()).toEqual([...placed].sort());
});

test('the resolved sequence of an ion weighs what the ion does', () => {
  const linked = plainPeptide.map((text) => `${text.replace(/-\[.*\]$/, '')}K[+9#XL9]R//GK[#XL9]`);
  const analytes = fc.oneof(plainPeptide, uncertainChain, linked);
  const series = fc.constantFrom('b', 'c', 'y', 'z' as const);
  let compared = 0;
  const property = fc.property(analytes, series, fc.nat(), (text, name, seed) => {
    try {
      const analyte = readAnalyte(text);
      const length = strandsOf(analyte)[0]?.chain.peptidoform.sequence.length ?? 1;
      const ion = terminalIon(name, 1 + (seed % length));
      const label = `${name}${ion.position}`;
      const { mz } = calculateIon(label, analyte);
      const sequence = writeCut(resolveInAnalyte(ion, analyte).cut);
      compared++;
      return Math.abs(calculateIon(`${label}{${sequence}}`).mz - mz) < 1e-8;
    } catch (error) {
      return error instanceof ChemistryError && /still holds|over 128/.test(error.message);
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 1500 });
  expect(compared).toBeGreaterThan(1000);
});
