import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  calculateIon,
  fragmentLadder,
  peptideMass,
  PROTON_MASS_DA,
  readAnalyte,
} from '../../../src/mass/index.js';
import { plainPeptide, SEEDED } from '../arbitraries.js';

test('b and y of one bond add up to the precursor', () => {
  const property = fc.property(plainPeptide, (text) => {
    const ladder = fragmentLadder(readAnalyte(text));
    const bonds = ladder.length / 2;
    for (let bond = 0; bond < bonds; bond++) {
      const sum = Number(ladder[bond]?.mz) + Number(ladder[2 * bonds - 1 - bond]?.mz);
      expect(sum).toBeCloseTo(peptideMass(text) + 2 * PROTON_MASS_DA, 8);
    }
  });
  fc.assert(property, SEEDED);
});

test('each ion of a ladder is where calculateIon puts it', () => {
  const options = { series: ['a', 'c', 'x', 'z', 'v', 'w'], charges: [2, -1] } as const;
  const property = fc.property(plainPeptide, (text) => {
    const analyte = readAnalyte(text.replaceAll('Cation:Fe[III]', 'Methyl'));
    for (const { series, position, charge, mz } of fragmentLadder(analyte, options)) {
      expect(mz).toBeCloseTo(calculateIon(`${series}${position}^${charge}`, analyte).mz, 8);
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 100 });
});

test('a ladder lists each alternative, and leaves out what a link holds', () => {
  const ladder = fragmentLadder(readAnalyte('S[Phospho#g1]T[#g1]C[-2#XL1]C[#XL1]K'), {
    series: ['b'],
  });
  expect(ladder.map(({ position, ambiguous }) => [position, ambiguous])).toEqual([
    [1, true],
    [1, true],
    [2, false],
    [4, false],
  ]);
});

test.each([
  'AG(ST)[Phospho]AAC[-2#XL1]GGC[#XL1]AB(?DQ)AAK',
  '[Acetyl|Position:N-term,K]?AAKAAS[Phospho#g1]AAT[#g1]AA',
  'AAK[+138#XL1]AA//G(ST)[Phospho]K[#XL1]GG',
])('the ladder of %s has every m/z that calculateIon gives', (text) => {
  const analyte = readAnalyte(text);
  const ladder = fragmentLadder(analyte);
  const labels = ladder.map(({ chain, series, position }) => `${chain}@${series}${position}`);
  for (const label of new Set(labels)) {
    const { mz, alternatives } = calculateIon(label, analyte);
    const listed = ladder.filter((_, index) => labels[index] === label).map((ion) => ion.mz);
    const expected = [mz, ...alternatives].sort((a, b) => a - b);
    expect(listed.sort((a, b) => a - b)).toEqual(expected.map((one) => expect.closeTo(one, 8)));
  }
  expect(new Set(labels).size).toBeGreaterThan(15);
});

test('the last ion of a 35,000-residue protein is still exact', () => {
  const ladder = fragmentLadder(readAnalyte(`${'M[Oxidation]ACDW'.repeat(7000).slice(0, -2)}EK`));
  expect(ladder).toHaveLength(2 * 34_999);
  // y2 is EK, by pyteomics 5.0.2.
  expect(ladder[35_000]?.mz).toBeCloseTo(276.155397, 5);
});
