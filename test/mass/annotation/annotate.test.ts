import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { mzOf } from '../../../src/mass/annotation/ions/fragment.js';
import {
  annotateSpectrum,
  backboneCoverage,
  chanceShare,
  errorStatistics,
  fragmentLadder,
  inferFragmentation,
  loadAllTables,
  readAnalyte,
  warningsOf,
  writeMatches,
} from '../../../src/mass/index.js';
import { expectCalculable, firstLabels, flat } from './labels.js';

beforeAll(loadAllTables);

// PEPTIDE, from pyteomics 5.0.2.
const Y3 = 376.171441;
const Y3_2 = 188.589359;
const Y3_2_ISOTOPE = 189.091036;
const B3 = 324.155397;

describe('matching', () => {
  it('answers in the order given, with observed minus theoretical as the error', () => {
    const result = annotateSpectrum('PEPTIDE/2', {
      mz: [Y3 * (1 + 5e-6), 500, B3 * (1 - 3e-6)],
      intensity: [50, 25, 25],
    });
    const labels = result.matches.map((ranked) => writeMatches(ranked, 'ppm'));
    expect(labels).toEqual(['y3/5ppm', '?', 'b3/-3ppm']);
    expect(result.explainedIntensity).toBe(0.75);
    expect(backboneCoverage(result)).toEqual([{ chain: 1, bondCount: 6, brokenBonds: [3, 4] }]);
    expect(errorStatistics(result)?.median).toBeCloseTo(1, 2);
    expect(errorStatistics(result)?.standardDeviation).toBeCloseTo(Math.sqrt(32), 2);
  });

  it('holds to the tolerance in either unit', () => {
    expect(firstLabels('PEPTIDE/2', [Y3 * (1 + 19.9e-6), B3 * (1 + 20.1e-6)])).toEqual(['y3', '?']);
    const options = { tolerance: 0.3, toleranceUnit: 'da', ionTypes: ['b', 'y'] } as const;
    expect(firstLabels('PEPTIDE/2', [Y3 - 0.29, B3 - 0.31], options)).toEqual(['y3', '?']);
  });

  it('labels an isotope peak only above a parent that can account for it', () => {
    const labelsWith = (parent: number) =>
      firstLabels('PEPTIDE/2', { mz: [Y3_2, Y3_2_ISOTOPE], intensity: [parent, 20] });
    expect(labelsWith(100)).toEqual(['y3^2', 'y3+i^2']);
    expect(labelsWith(1)).toEqual(['y3^2', '?']);
    expect(labelsWith(0)).toEqual(['?', '?']);
    expect(firstLabels('PEPTIDE/2', [Y3_2_ISOTOPE])).toEqual(['?']);
  });

  it('takes a rare loss only beside a commoner form of the ion', () => {
    const twoWaters = Y3 - 2 * 18.010565;
    expect(firstLabels('PEPTIDE/2', [twoWaters])).toEqual(['?']);
    expect(firstLabels('PEPTIDE/2', [twoWaters, Y3])).toEqual(['y3-2H2O', 'y3']);
  });

  it('ranks labels of one m/z by plausibility', () => {
    const { matches } = annotateSpectrum('AAAAAAAAK/2', flat([214.118618]));
    expect(writeMatches(matches[0] ?? [], 'ppm')).toBe('b3/0ppm,b6^2/0ppm,m2:4/0ppm');
  });

  it('marks the weaker of two peaks of one ion as auxiliary', () => {
    const peaks = { mz: [Y3 - 0.002, Y3], intensity: [5, 100] };
    expect(firstLabels('PEPTIDE/2', peaks)).toEqual(['&y3', 'y3']);
  });

  it('tells reporters apart that lie within one tolerance', () => {
    const peaks = { mz: [127.124761, 127.131081], intensity: [10, 100] };
    const labels = firstLabels('[TMT6plex]-AAK/2', peaks, { tolerance: 0.02, toleranceUnit: 'da' });
    expect(labels).toEqual(['r[TMT127N]', 'r[TMT127C]']);
  });
});

describe('the chance share', () => {
  const mz = Array.from({ length: 3000 }, (_, index) => 100 + ((index * 0.618034 * 900) % 900));

  it('is about what the ions explain of peaks that have nothing to do with them', () => {
    const options = { tolerance: 0.4, toleranceUnit: 'da' } as const;
    const result = annotateSpectrum('LGSTPEYVK/2', flat(mz), options);
    expect(result.explainedIntensity).toBeGreaterThan(0.1);
    expect(chanceShare(result) / result.explainedIntensity).toBeCloseTo(1, 0);
  });

  it('is far below what they explain of their own spectrum', () => {
    const ladder = fragmentLadder(readAnalyte('LGSTPEYVK')).map((ion) => ion.mz);
    expect(chanceShare(annotateSpectrum('LGSTPEYVK/2', flat(ladder)))).toBeLessThan(0.05);
  });
});

describe('what is assumed', () => {
  const warnings = (analyte: string, options = {}) =>
    warningsOf(annotateSpectrum(analyte, flat([Y3]), options)).join(' ');

  it('takes the charge from the analyte, the option or the precursor, and else says so', () => {
    expect(warnings('PEPTIDE/2')).toBe('');
    expect(warnings('PEPTIDE', { precursorMz: 400.6873 })).toBe('');
    expect(warnings('PEPTIDE/2', { charge: 3 })).toMatch(/2, was used, not 3/);
    expect(warnings('PEPTIDE')).toMatch(/2\+ was assumed/);
  });

  it('warns of a precursor that does not fit, but not of its isotope peak', () => {
    expect(warnings('PEPTIDE/2', { precursorMz: 408.6847 })).toMatch(/15\.995 Da apart/);
    expect(warnings('PEPTIDE/2', { precursorMz: 401.1889 })).toBe('');
  });

  it('warns of a tolerance in m/z that was given without its unit', () => {
    expect(warnings('PEPTIDE/2', { tolerance: 0.02 })).toMatch(/taken as 0\.02 ppm/);
    expect(warnings('PEPTIDE/2', { tolerance: 0.02, toleranceUnit: 'da' })).toBe('');
  });

  it('says what a bare mass was taken for', () => {
    expect(warnings('PEPT[+79.966]IDE/2')).toMatch(/"\+79\.966" was taken for Phospho/);
  });

  it.each([
    ['hcd', ['b', 'y']],
    ['etd', ['c', 'z']],
    ['ethcd', ['b', 'y', 'c', 'z']],
  ] as const)('infers %s from its series', (method, series) => {
    const ladder = fragmentLadder(readAnalyte('LGSTAEYVK'), { series }).map((ion) => ion.mz);
    expect(inferFragmentation('LGSTAEYVK/3', flat(ladder))).toBe(method);
  });
});

describe('refusals', () => {
  const manyMasses = Array.from({ length: 7 }, (_, bit) => `[+${2 ** bit}.5]`).join('');

  it.each([
    ['A'.repeat(5001), /5000 residues/],
    ['PEPTIDE/201', /within ±200/],
    ['PEPTIDE/2+PEPTIDE/-2', /both positive and negative/],
    ['PEPTIDE/[Na:z+1^100]', /shared in over 64 ways/],
    ['AN[Glycan:Hex100HexNAc100]K/2', /over 10000 Y ions/],
    [`${manyMasses}?${'A'.repeat(1000)}/2`, /over 100000 fragments/],
    [`${'SEK'.repeat(1600)}/200`, /5000000 ions/],
    ['PEP[Nonesuch]TIDE', /Unknown modification/],
  ])('refuses analyte %#', (analyte, message) => {
    expect(() => annotateSpectrum(analyte, flat([100]))).toThrow(message);
  });

  it('refuses peaks and tolerances that make no sense', () => {
    const annotate =
      (mz: number[], intensity: number[], options = {}) =>
      () =>
        annotateSpectrum('PEPTIDE', { mz, intensity }, options);
    expect(annotate([1, 2], [1])).toThrow('2 m/z values but 1 intensities');
    expect(annotate([1, NaN], [1, 1])).toThrow('Peak 1');
    expect(annotate([1], [-1])).toThrow('Peak 0');
    expect(annotate([1], [1], { tolerance: 20, toleranceUnit: 'da' })).toThrow('at most 5 da');
  });
});

describe('every label', () => {
  const residue = fc.constantFrom(
    ...'ACDEFGHIKLMNPQRSTVWY'.split(''),
    ...(
      'M[Oxidation] S[Phospho] Y[Phospho] T[+79.966] C[Carbamidomethyl] K[TMT6plex] K[Acetyl] ' +
      'K[Trimethyl] R[Deamidated] N[Deamidated] Y[Sulfo] K[Label:13C(6)15N(2)] U S[Dehydrated] ' +
      'R[Label:13C(6)15N(4)] N[Glycan:HexNAc2Hex3NeuAc1] T[HexNAc] K[Formula:C2H4] (ST)[Phospho]'
    ).split(' '),
  );
  const chain = fc.array(residue, { minLength: 1, maxLength: 7 }).map((all) => all.join(''));
  const analyte = fc
    .tuple(
      fc.constantFrom('', '', '<15N>', '<13C>', '[Phospho]?', '[Oxidation]?', '[iTRAQ4plex]-'),
      chain,
      fc.constantFrom(
        '',
        '',
        '-[Amidated]',
        'K[X:DSSO#XL1]A//GK[#XL1]R',
        'C[X:Disulfide#XL1]AC[#XL1]K',
      ),
      fc.constantFrom('/1', '/2', '/3', '/-2', '/[Na:z+1,H:z+1]', '/2+AGK/2'),
    )
    .map((parts) => parts.join(''));
  const method = fc.constantFrom('hcd', 'cid', 'etd', 'ethcd', 'ead', 'uvpd');

  it('is valid mzPAF of an ion that can exist, at the m/z that the calculator gives', () => {
    const property = fc.property(analyte, method, (text, fragmentation) => {
      const { fragments } = annotateSpectrum(text, flat([]), { fragmentation }).prediction;
      const predicted = fragments.flatMap((fragment) =>
        fragment.variants.flatMap((variant) =>
          fragment.states.map((state) => mzOf(fragment, variant, state)),
        ),
      );
      const peaks = flat([...new Set(predicted)].filter((mz) => mz > 50));
      const { matches } = annotateSpectrum(text, peaks, { fragmentation, tolerance: 1 });
      expect(matches.flat().length).toBeGreaterThan(0);
      matches.forEach((ranked, peak) => {
        expectCalculable(text, peaks.mz[peak] ?? NaN, writeMatches(ranked, 'ppm'));
      });
    });
    fc.assert(property, { seed: 5, numRuns: 60 });
  }, 60_000);
});
