import { distanceAngstrom } from './geometry.js';
import { invalidLine } from './structure.js';
import type { Position } from './structure.js';

/** Twice the atoms per cubic ångström of diamond, the densest packing of atoms there is. */
const MAX_DENSITY = 0.35;
/** Room for a structure that was pasted a few times, which deserves a more exact message. */
const SPARE_ATOMS = 60;

interface Entry<Point> {
  readonly point: Point;
  readonly index: number;
}

type Located = Position & { readonly line: number };

/** Smaller cells would mostly be empty, and looking them up costs more than it saves. */
const LEAST_EDGE_ANGSTROM = 3;
const STEPS = [-1, 0, 1];
const SURROUNDING_CELLS = STEPS.flatMap((x) =>
  STEPS.flatMap((y) => STEPS.map((z) => cellKey(x, y, z))),
);
/** The 13 of a cell's 26 neighbours that come after it, so that each pair of cells meets once. */
const LATER_CELLS = SURROUNDING_CELLS.filter((offset) => offset > 0);

/**
 * Calls `visit` once for each pair of points within `reachAngstrom`, the lower index first.
 * Points are sorted into cubic cells, so the time is linear in their number.
 */
export function forEachClosePair<Point extends Located>(
  points: readonly Point[],
  reachAngstrom: number,
  visit: (first: Entry<Point>, second: Entry<Point>, distanceAngstrom: number) => void,
): void {
  const meet = (a: Entry<Point>, b: Entry<Point>): void => {
    const distance = distanceAngstrom(a.point, b.point);
    if (distance > reachAngstrom) return;
    if (a.index < b.index) visit(a, b, distance);
    else visit(b, a, distance);
  };
  const cells = sortIntoCells(points, Math.max(reachAngstrom, LEAST_EDGE_ANGSTROM));
  for (const [key, cell] of cells) {
    for (const a of cell) for (const b of cell) if (a.index < b.index) meet(a, b);
    for (const offset of LATER_CELLS) {
      const neighbour = cells.get(key + offset);
      if (neighbour) for (const a of cell) for (const b of neighbour) meet(a, b);
    }
  }
}

/** A test of whether a position lies within `reachAngstrom` of any of the points. */
export function nearAny(
  points: readonly Located[],
  reachAngstrom: number,
): (position: Position) => boolean {
  const edge = Math.max(reachAngstrom, LEAST_EDGE_ANGSTROM);
  const cells = sortIntoCells(points, edge);
  const reached = new Set(
    [...cells.keys()].flatMap((key) => SURROUNDING_CELLS.map((offset) => key + offset)),
  );
  return (position) => {
    const key = cellOf(position, edge);
    if (!reached.has(key)) return false;
    return SURROUNDING_CELLS.some((offset) =>
      cells
        .get(key + offset)
        ?.some(({ point }) => distanceAngstrom(point, position) <= reachAngstrom),
    );
  };
}

function sortIntoCells<Point extends Located>(
  points: readonly Point[],
  edge: number,
): Map<number, Entry<Point>[]> {
  const capacity = SPARE_ATOMS + MAX_DENSITY * edge ** 3;
  const cells = new Map<number, Entry<Point>[]>();
  points.forEach((point, index) => {
    const key = cellOf(point, edge);
    const cell = cells.get(key);
    if (!cell) cells.set(key, [{ point, index }]);
    else if (cell.push({ point, index }) > capacity) {
      throw invalidLine(
        point.line,
        `${cell.length} atoms overlap around this one. Coordinates must be in ångström.`,
      );
    }
  });
  return cells;
}

function cellOf({ x, y, z }: Position, edge: number): number {
  return cellKey(Math.floor(x / edge), Math.floor(y / edge), Math.floor(z / edge));
}

/** Cells 1,024 apart may share a key. That only adds candidates, which their distance turns away. */
function cellKey(x: number, y: number, z: number): number {
  return (x * 1024 + y) * 1024 + z;
}
