import { findBonds, neighboursOf } from './bonds.js';
import { cross, dihedralDegrees, dot, subtract } from './geometry.js';
import { atomLabel, pairLabel } from './labels.js';
import { type Atom, atomAt } from './structure.js';

/** Longer than any C=C bond, and shorter than the single bond of a diene, which turns freely. */
const DOUBLE_BOND_ANGSTROM = 1.39;

/**
 * The asymmetric carbons and C=C bonds whose configuration differs between two geometries with the
 * same bonds, by name. Like groups that have traded places, as in CH2, are no difference.
 */
export function findStereoChanges(one: readonly Atom[], other: readonly Atom[]): string[] {
  const neighbours = neighboursOf(one);
  const classes = symmetryClasses(one, neighbours);
  const unlikeGroups = (carbon: number, count: number, partner?: number): number[] => {
    const groups = (neighbours[carbon] ?? []).filter((index) => index !== partner);
    const kinds = new Set(groups.map((index) => classes[index]));
    const isCarbon = atomAt(one, carbon).element === 'C';
    return isCarbon && groups.length === count && kinds.size === count ? groups : [];
  };
  const differs = (test: (atoms: Atom[]) => boolean, indices: readonly number[]) =>
    indices.length === 4 &&
    test(indices.map((index) => atomAt(one, index))) !==
      test(indices.map((index) => atomAt(other, index)));

  const centres = [...one.keys()].filter((index) => differs(isClockwise, unlikeGroups(index, 4)));
  const doubleBonds = findBonds(one).filter(({ first, second, lengthAngstrom }) => {
    const before = unlikeGroups(first, 2, second).slice(0, 1);
    const after = unlikeGroups(second, 2, first).slice(0, 1);
    const torsion = [...before, first, second, ...after];
    return lengthAngstrom < DOUBLE_BOND_ANGSTROM && differs(isCis, torsion);
  });
  return [
    ...centres.map((index) => atomLabel(one, index)),
    ...doubleBonds.map((bond) => pairLabel(one, bond)),
  ];
}

function isClockwise(corners: readonly Atom[]): boolean {
  const edge = (index: number) => subtract(atomAt(corners, index), atomAt(corners, 0));
  return dot(edge(1), cross(edge(2), edge(3))) > 0;
}

function isCis(chain: readonly Atom[]): boolean {
  const at = (index: number) => atomAt(chain, index);
  return Math.abs(dihedralDegrees(at(0), at(1), at(2), at(3))) < 90;
}

/** Morgan's refinement: atoms stay in one class while their neighbours' classes agree. */
function symmetryClasses(atoms: readonly Atom[], neighbours: readonly number[][]): number[] {
  let classes = numbered(atoms.map(({ element }) => element));
  for (;;) {
    const known = classes;
    const surroundings = neighbours.map((bonded, index) => {
      const around = bonded.map((other) => known[other] ?? 0).toSorted((a, b) => a - b);
      return `${known[index]}:${around.join()}`;
    });
    classes = numbered(surroundings);
    if (new Set(classes).size === new Set(known).size) return classes;
  }
}

function numbered(keys: readonly string[]): number[] {
  const numbers = new Map(keys.map((key, index) => [key, index]));
  return keys.map((key) => numbers.get(key) ?? 0);
}
