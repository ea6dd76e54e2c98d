import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findBondChanges, findBonds } from '../../src/structures/bonds.js';
import { forEachClosePair } from '../../src/structures/close-pairs.js';
import { covalentRadiusAngstrom, formulaOf } from '../../src/structures/elements.js';
import { distanceAngstrom } from '../../src/structures/geometry.js';
import { molecule } from './samples.js';

describe('close pairs', () => {
  it('are those that comparing every pair finds', () => {
    // The offsets put points in cells that share a key.
    const coordinate = fc
      .tuple(fc.double({ min: -7, max: 7, noNaN: true }), fc.constantFrom(0, 0, 0, 3072))
      .map(([value, offset]) => value + offset);
    const point = fc.record({ x: coordinate, y: coordinate, z: coordinate, line: fc.constant(1) });
    const property = fc.property(fc.array(point, { maxLength: 60, size: 'max' }), (points) => {
      const found: string[] = [];
      forEachClosePair(points, 3, (a, b) => found.push(`${a.index}-${b.index}`));
      const expected = points.flatMap((a, i) =>
        points.flatMap((b, j) => (i < j && distanceAngstrom(a, b) <= 3 ? `${i}-${j}` : [])),
      );
      expect(found.toSorted()).toEqual(expected.toSorted());
    });
    fc.assert(property, { seed: 7 });
  });

  it('are not listed for a heap of atoms, which has quadratically many', () => {
    const heap = molecule(Array.from({ length: 5000 }, () => 'C 0 0 0').join(';'));
    expect(() => findBonds(heap)).toThrow(/atoms overlap/);
  });
});

describe('bond changes', () => {
  // pdb2reaction 0.6.0 takes C-C as bonded up to 0.95 * 1.2 * 1.52 = 1.7328 Å, and wants a
  // change of at least 0.05 * 1.2 * 1.52 = 0.0912 Å.
  const ethyl = (length: number) => molecule(`C 0 0 0; C ${length} 0 0`);

  it.each([
    [1.54, 1.73, 0],
    [1.54, 1.74, 1],
    [1.7, 1.78, 0],
    [1.7, 1.8, 1],
  ])('from %f to %f Å break %i bonds', (before, after, count) => {
    expect(findBondChanges(ethyl(before), ethyl(after)).broken).toHaveLength(count);
    expect(findBondChanges(ethyl(after), ethyl(before)).formed).toHaveLength(count);
  });

  it('follow the hydrogen from HCN to HNC', () => {
    const hcn = molecule('H 0 0 -1; C 0 0 0; N 0 0 1.25');
    expect(findBondChanges(hcn, molecule('H 0 0 2.25; C 0 0 0; N 0 0 1.25'))).toEqual({
      formed: [{ first: 0, second: 2, beforeAngstrom: 2.25, afterAngstrom: 1 }],
      broken: [{ first: 0, second: 1, beforeAngstrom: 1, afterAngstrom: 2.25 }],
    });
  });
});

it('has the radii of Cordero et al. 2008 in step with the elements', () => {
  const radii = ['H', 'Ar', 'Zn', 'Kr', 'Xe', 'Lu', 'Hg', 'Cm'].map(covalentRadiusAngstrom);
  expect(radii).toEqual([0.31, 1.06, 1.22, 1.16, 1.4, 1.87, 1.32, 1.69]);
});

it.each([
  ['Cl;H;C;H;Br;H', 'CH3BrCl'],
  ['O;H;Cl;H', 'ClH2O'],
])('writes %s in Hill order as %s', (elements, formula) => {
  expect(formulaOf(molecule(elements))).toBe(formula);
});
