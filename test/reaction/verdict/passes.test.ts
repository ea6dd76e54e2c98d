import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findPasses } from '../../../src/reaction/verdict/passes.js';

const alongLine = (energies: number[]) => findPasses(energies, (place) => [place - 1, place + 1]);

test('a pass is measured from the shallower of its basins, and the deepest comes first', () => {
  expect(alongLine([0, 10, 4, 6, 1])).toEqual([
    { top: 1, bottom: 4, depth: 9 },
    { top: 3, bottom: 2, depth: 2 },
  ]);
});

test('no pass leads over a place without an energy', () => {
  expect(alongLine([0, 5, Number.NaN, 5, 1])).toEqual([]);
});

test('along a line, the passes are the points above both neighbours', () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.integer()), (energies) => {
      const tops = [...energies.keys()].filter((place) =>
        [place - 1, place + 1].every((other) => Number(energies[other]) < Number(energies[place])),
      );
      expect(new Set(alongLine(energies).map(({ top }) => top))).toEqual(new Set(tops));
    }),
    { seed: 1 },
  );
});
