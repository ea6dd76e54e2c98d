import { cross, ORIGIN, step, subtract, unit } from '../geometry.js';
import type { Position } from '../structure.js';

/** An earlier centre, and the distance, angle or dihedral that is measured against it. */
export interface InternalCoordinate {
  readonly centre: Position;
  /** Ångström or radians. */
  readonly value: number;
}

const X_AXIS: Position = { x: 1, y: 0, z: 0 };
const Z_AXIS: Position = { x: 0, y: 0, z: 1 };

/**
 * Places one row of a Z-matrix as Gaussian does: the first centre at the origin, the second along
 * z, the third in the xz plane. Undefined if the row's centres lie on a line and leave it open.
 */
export function placeCentre(row: readonly InternalCoordinate[]): Position | undefined {
  const [bond, angle, dihedral] = row;
  if (!bond) return ORIGIN;
  if (!angle) return step(bond.centre, Z_AXIS, bond.value);
  const axis = unit(subtract(bond.centre, angle.centre));
  const onAxis = step(bond.centre, axis, -bond.value * Math.cos(angle.value));
  const radius = bond.value * Math.sin(angle.value);
  if (Math.abs(radius) < 1e-6) return onAxis;
  const aside = dihedral ? subtract(dihedral.centre, angle.centre) : X_AXIS;
  const normal = unit(cross(axis, aside));
  if (normal === ORIGIN) return undefined;
  const torsion = dihedral?.value ?? 0;
  const inPlane = step(onAxis, cross(normal, axis), radius * Math.cos(torsion));
  return step(inPlane, normal, radius * Math.sin(torsion));
}
