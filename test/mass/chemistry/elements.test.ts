import { expect, test } from 'vitest';
import { findAtom, findElement, findIsotope } from '../../../src/mass/chemistry/elements.js';

// NIST, Atomic Weights and Isotopic Compositions.
test.each([
  ['H', 1.00782503223, 1.00794],
  ['C', 12, 12.0107],
  ['Se', 79.9165218, 78.9594],
  ['Fe', 55.93493633, 55.845],
  ['Tc', 96.9063667, 96.9064],
  ['13C', 13.00335483507, 13.00335],
  ['14C', 14.0032419884, 14.00324],
])('%s weighs as its most abundant isotope', (key, massDa, averageMassDa) => {
  expect(findAtom(key)?.monoisotopicMassDa).toBeCloseTo(massDa, 7);
  expect(findAtom(key)?.averageMassDa).toBeCloseTo(averageMassDa, 3);
});

test('an isotope has its natural abundance, a label is pure', () => {
  expect(findIsotope('C', 13)?.abundance).toBe(0.0107);
  expect(findAtom('13C')?.isotopes).toMatchObject([{ massNumber: 13, abundance: 1 }]);
});

test.each(['Xx', 'c', '99C', '013C', '13', '', 'constructor'])('%j is no atom', (key) => {
  expect(findAtom(key)).toBeUndefined();
  expect(findElement(key)).toBeUndefined();
});

test.each([
  ['H', 1],
  ['Fe', 26],
  ['Cm', 96],
])('%s is element %i', (symbol, atomicNumber) => {
  expect(findElement(symbol)?.atomicNumber).toBe(atomicNumber);
});
