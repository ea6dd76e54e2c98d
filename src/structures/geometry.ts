import type { Position } from './structure.js';

export const ORIGIN: Position = { x: 0, y: 0, z: 0 };

export function subtract(a: Position, b: Position): Position {
  return { x: a.x - b.x, y: a.y - b.y, z: a.z - b.z };
}

/** `start` moved by `factor` times `direction`. */
export function step(start: Position, direction: Position, factor: number): Position {
  return {
    x: start.x + factor * direction.x,
    y: start.y + factor * direction.y,
    z: start.z + factor * direction.z,
  };
}

export function dot(a: Position, b: Position): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

export function cross(a: Position, b: Position): Position {
  return { x: a.y * b.z - a.z * b.y, y: a.z * b.x - a.x * b.z, z: a.x * b.y - a.y * b.x };
}

/** The vector scaled to length 1, or the origin if it is too short to have a direction. */
export function unit(vector: Position): Position {
  const length = distanceAngstrom(vector, ORIGIN);
  return length < 1e-8 ? ORIGIN : step(ORIGIN, vector, 1 / length);
}

export function distanceAngstrom(a: Position, b: Position): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2);
}

export function angleDegrees(a: Position, vertex: Position, b: Position): number {
  const cosine = dot(unit(subtract(a, vertex)), unit(subtract(b, vertex)));
  return (Math.acos(Math.max(-1, Math.min(1, cosine))) * 180) / Math.PI;
}

/** From -180 to 180, positive if `d` is clockwise of `a` as seen from `b` to `c` (IUPAC). */
export function dihedralDegrees(a: Position, b: Position, c: Position, d: Position): number {
  const axis = subtract(c, b);
  const near = cross(subtract(b, a), axis);
  const far = cross(axis, subtract(d, c));
  return (Math.atan2(dot(cross(near, far), unit(axis)), dot(near, far)) * 180) / Math.PI;
}

/**
 * How far the most displaced point lies from its partner once rotation and translation are taken
 * out. Mirror images stay apart. The fit uses three well-spread points and not all of them, which
 * is enough to tell a copy from another geometry.
 */
export function largestShiftAngstrom(a: readonly Position[], b: readonly Position[]): number {
  const origin = a[0] ?? ORIGIN;
  const far = indexOfLargest(a, (point) => distanceAngstrom(point, origin));
  const axis = unit(subtract(a[far] ?? ORIGIN, origin));
  const aside = indexOfLargest(a, (point) =>
    distanceAngstrom(cross(axis, subtract(point, origin)), ORIGIN),
  );
  const partners = inOwnFrame(b, far, aside);
  return inOwnFrame(a, far, aside).reduce(
    (largest, point, index) =>
      Math.max(largest, distanceAngstrom(point, partners[index] ?? ORIGIN)),
    0,
  );
}

function indexOfLargest(points: readonly Position[], measure: (point: Position) => number): number {
  const values = points.map(measure);
  return values.indexOf(values.reduce((largest, value) => Math.max(largest, value), 0));
}

/** The points along axes fixed by the first of them and those at `far` and `aside`. */
function inOwnFrame(points: readonly Position[], far: number, aside: number): Position[] {
  const offsets = points.map((point) => subtract(point, points[0] ?? ORIGIN));
  const xAxis = unit(offsets[far] ?? ORIGIN);
  const zAxis = unit(cross(xAxis, offsets[aside] ?? ORIGIN));
  const yAxis = cross(zAxis, xAxis);
  return offsets.map((offset) => ({
    x: dot(offset, xAxis),
    y: dot(offset, yAxis),
    z: dot(offset, zAxis),
  }));
}
