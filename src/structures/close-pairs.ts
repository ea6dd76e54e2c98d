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

/** The 13 of a cell's 26 neighbours that come after it, so that each pair of cells meets once. */
const LATER_CELLS = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((z) => cellKey(x, y, z))))
  .filter((offset) => offset > 0);

/**
 * Calls `visit` once for each pair of points within `reachAngstrom`, the lower index first.
 * Points are sorted into cubic cells, so the time is linear in their number.
 */
export function forEachClosePair<Point extends Position & { readonly line: number }>(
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
  const cells = sortIntoCells(points, reachAngstrom);
  for (const [key, cell] of cells) {
    for (const a of cell) for (const b of cell) if (a.index < b.index) meet(a, b);
    for (const offset of LATER_CELLS) {
      const neighbour = cells.get(key + offset);
      if (neighbour) for (const a of cell) for (const b of neighbour) meet(a, b);
    }
  }
}

function sortIntoCells<Point extends Position & { readonly line: number }>(
  points: readonly Point[],
  reachAngstrom: number,
): Map<number, Entry<Point>[]> {
  // Smaller cells would mostly be empty, and looking them up costs more than it saves.
  const edge = Math.max(reachAngstrom, 3);
  const capacity = SPARE_ATOMS + MAX_DENSITY * edge ** 3;
  const cells = new Map<number, Entry<Point>[]>();
  points.forEach((point, index) => {
    const { x, y, z } = point;
    const key = cellKey(Math.floor(x / edge), Math.floor(y / edge), Math.floor(z / edge));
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

/** Cells 1,024 apart may share a key. That only adds candidates, which `meet` turns away. */
function cellKey(x: number, y: number, z: number): number {
  return (x * 1024 + y) * 1024 + z;
}
