import { expect, test } from 'vitest';
import { drawEnergySurface } from '../../src/figures/energy-surface.js';

function surfaceOf(shape: number[], energyAt: (cell: number[]) => number) {
  const cells = shape.reduce<number[][]>(
    (starts, size) =>
      starts.flatMap((start) => Array.from({ length: size }, (_, at) => [...start, at])),
    [[]],
  );
  return drawEnergySurface({
    axisLabels: ['<a>', 'b', 'c'].slice(0, shape.length),
    energyLabel: 'ΔE',
    points: cells.map((cell) => ({
      cell,
      position: cell.map((at) => 1 + at / 10),
      energy: energyAt(cell),
    })),
    marks: [{ point: 0, label: 'lowest' }],
  }).svg.source;
}

const dots = (svg: string) =>
  [...svg.matchAll(/<circle cx="([\d.]+)"[^>]*><title>([\d.]+)/g)].map(([, x, energy]) => ({
    x: Number(x),
    energy: Number(energy),
  }));

test('the contours of a plane lie where its energy has their values', () => {
  const svg = surfaceOf([3, 2], ([column = 0]) => 6 * column);
  const [start, middle] = dots(svg).map(({ x }) => x) as [number, number];
  const leftEdges = [...svg.matchAll(/<path d="([^"]+)" fill="rgb/g)].map(([, d = '']) =>
    Math.min(...[...d.matchAll(/[ML]([\d.]+)/g)].map(([, x]) => Number(x))),
  );
  const oneKcal = (middle - start) / 6;
  expect(leftEdges).toEqual(
    Array.from({ length: 12 }, (_, kcal) => expect.closeTo(start + kcal * oneKcal, 1)),
  );
  expect(svg).toContain('&lt;a&gt;');
});

test('three axes give three maps, each of the lowest energy along the axis left out', () => {
  const svg = surfaceOf([2, 2, 2], ([a = 0, b = 0, c = 0]) => a + 2 * b + 4 * c);
  expect(dots(svg).map(({ energy }) => energy)).toEqual([0, 1, 2, 3, 0, 1, 4, 5, 0, 2, 4, 6]);
});

test.each([
  ['a gap', [3, 3], ([a, b]: number[]) => (a === 1 && b === 1 ? Number.NaN : Number(a)), 8],
  ['one row', [4, 1], ([a]: number[]) => Number(a), 4],
  ['one point', [1, 1], () => 0, 1],
])('a grid with %s is drawn', (_, shape, energyAt, count) => {
  const svg = surfaceOf(shape, energyAt);
  expect(dots(svg)).toHaveLength(count);
  expect(svg).not.toMatch(/NaN|undefined|Infinity/);
});
