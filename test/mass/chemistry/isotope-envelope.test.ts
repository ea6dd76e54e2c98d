import { expect, test } from 'vitest';
import { moietyOfFormula } from '../../../src/mass/chemistry/moiety.js';
import { isotopeEnvelope, parseFormula } from '../../../src/mass/index.js';

// molmass 2026.1.8, Formula.spectrum: the first peak's number and mass, then relative intensities.
test.each([
  ['C34H53N7O15', 0, 799.35996, [1, 0.40512, 0.11085, 0.02275, 0.00387, 0.00057]],
  ['C34H32FeN4O4', -2, 614.18196, [0.06337, 0.02456, 1, 0.4093, 0.09294, 0.01512, 0.00194]],
  [
    'C13H24N4O5Se',
    -6,
    390.09715,
    [0.01774, 0.00284, 0.18721, 0.18203, 0.50239, 0.07957, 1, 0.15921, 0.19616, 0.03001],
  ],
  [
    'C254H377N65O75S6',
    0,
    5729.60087,
    [0.16011, 0.49697, 0.83647, 1, 0.94459, 0.74602, 0.51006, 0.30907, 0.16879, 0.08414],
  ],
])('%s', (formula, first, firstMassDa, intensities) => {
  const peaks = isotopeEnvelope(parseFormula(formula));
  const { monoisotopicMassDa } = moietyOfFormula(formula);
  expect(monoisotopicMassDa + (peaks[0]?.shiftDa ?? NaN)).toBeCloseTo(firstMassDa, 4);
  intensities.forEach((intensity, index) => {
    expect(peaks[index]?.isotope).toBe(first + index);
    expect(peaks[index]?.relativeIntensity).toBeCloseTo(intensity, 4);
  });
});

test("a peak's mass is the mean of its fine structure (molmass: 5732.60801 for insulin)", () => {
  const peaks = isotopeEnvelope(parseFormula('C254H377N65O75S6'));
  expect(peaks[3]?.shiftDa).toBeCloseTo(5732.60801 - 5729.60087, 4);
});

test('labelled atoms are pure', () => {
  expect(isotopeEnvelope(parseFormula('[13C6][15N2]'))).toEqual([
    { isotope: 0, shiftDa: 0, relativeIntensity: 1 },
  ]);
});

test("titin's envelope is centred on its average mass", () => {
  const titin = 'C169719H270466N45688O52238S911';
  const peaks = isotopeEnvelope(parseFormula(titin));
  const sum = (values: number[]) => values.reduce((a, b) => a + b);
  const meanShiftDa =
    sum(peaks.map((peak) => peak.shiftDa * peak.relativeIntensity)) /
    sum(peaks.map((peak) => peak.relativeIntensity));
  const { monoisotopicMassDa, averageMassDa } = moietyOfFormula(titin);
  expect(monoisotopicMassDa + meanShiftDa).toBeCloseTo(averageMassDa, 2);
});

test('an envelope that is too wide, or of missing atoms, is refused', () => {
  expect(() => isotopeEnvelope(parseFormula('Sn100000'))).toThrow(/too wide/);
  expect(() => isotopeEnvelope(parseFormula('C-1'))).toThrow(/-1 atoms/);
});
