import { cross, distanceAngstrom, dot, ORIGIN, subtract, unit } from './geometry.js';
import type { Atom, Position } from './structure.js';

/** An optimiser leaves the atoms of a linear molecule well within this distance of one line. */
const OFF_AXIS_ANGSTROM = 0.02;

/** Whether three or more atoms lie on one line. */
export function isLinear(atoms: readonly Position[]): boolean {
  const { start, direction } = axisOf(atoms);
  const offAxis = (atom: Position) =>
    distanceAngstrom(cross(direction, subtract(atom, start)), ORIGIN);
  return atoms.length > 2 && atoms.every((atom) => offAxis(atom) < OFF_AXIS_ANGSTROM);
}

/** The atoms of a linear molecule, laid exactly on the z axis. */
export function onZAxis(atoms: readonly Atom[]): Atom[] {
  const { start, direction } = axisOf(atoms);
  return atoms.map((atom) => ({ ...atom, x: 0, y: 0, z: dot(direction, subtract(atom, start)) }));
}

/** The line through the two outermost atoms. */
function axisOf(atoms: readonly Position[]): { start: Position; direction: Position } {
  const furthestFrom = (from: Position) =>
    atoms.reduce(
      (far, atom) => (distanceAngstrom(atom, from) > distanceAngstrom(far, from) ? atom : far),
      from,
    );
  const start = furthestFrom(atoms[0] ?? ORIGIN);
  return { start, direction: unit(subtract(furthestFrom(start), start)) };
}
