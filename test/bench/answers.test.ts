import { expect, test } from 'vitest';
import { pick, requireAgreement } from '../../bench/answers.js';

test('answers agree within the tolerance', () => {
  expect(() => requireAgreement([1, 'y2'], [1.05, 'y2'], 0.1)).not.toThrow();
});

test.each([
  ['another number', [1], [1.2]],
  ['another text', ['y2'], ['y3']],
  ['a value too few', [1], [1, 2]],
  ['a value too many', [1, 2], [1]],
  ['numbers that could not be read', [Number.NaN], [Number.NaN]],
  ['no values', [], []],
])('the benchmark fails on %s', (_, ours, peer) => {
  expect(() => requireAgreement(ours, peer, 0.1)).toThrow(/answer/);
});

test('a failed item of a batch is no answer', () => {
  expect(pick({ rows: [{ mz: 1 }, { mz: 2 }] }, 'rows.*.mz')).toEqual([1, 2]);
  expect(() => pick({ rows: [{ mz: 1 }, { mz: null }] }, 'rows.*.mz')).toThrow('No rows.*.mz');
});
