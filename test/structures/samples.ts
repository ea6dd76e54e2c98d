import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { packageFile } from '../../src/package.js';
import { readStructureFile } from '../../src/structures/structure-file.js';
import type { Atom } from '../../src/structures/structure.js';
import { scratchFolder } from '../support/scratch.js';

export const fixturePath = (name: string): string =>
  packageFile(`test/fixtures/structures/${name}`);
export const fixtureText = (name: string): string => readFileSync(fixturePath(name), 'utf8');

export function save(name: string, contents: string | Uint8Array): string {
  const path = join(scratchFolder(), name);
  writeFileSync(path, contents);
  return path;
}

export const read = (name: string, contents: string | Uint8Array) =>
  readStructureFile(save(name, contents));

export async function atomsOf(name: string, contents = fixtureText(name)) {
  return (await read(name, contents)).frames[0].atoms;
}

/** Atoms from rows such as `C 0 0 0; O 0 0 1.13`. */
export function molecule(rows: string): Atom[] {
  return rows.split(';').map((row, index) => {
    const [element = '', x, y, z] = row.trim().split(/\s+/);
    return { element, x: Number(x), y: Number(y), z: Number(z), line: index + 3 };
  });
}

export function expectSameAtoms(actual: readonly Atom[], expected: readonly Atom[]): void {
  const near = (value: number) => expect.closeTo(value, 5);
  expect(actual).toMatchObject(
    expected.map(({ element, x, y, z }) => ({ element, x: near(x), y: near(y), z: near(z) })),
  );
}

interface RecordFields {
  /** Columns 13-16 as they stand. */
  name: string;
  residue?: string;
  /** Columns 22-27: chain, number and insertion code. */
  place?: string;
  at: readonly number[];
  element?: string;
  alternate?: string;
  occupancy?: number;
  segment?: string;
  record?: 'ATOM' | 'HETATM';
}

/** PDB text laid out by the columns of wwPDB format 3.3. Strings are taken as whole lines. */
export function pdb(...rows: (RecordFields | string)[]): string {
  const lines = rows.map((row, index) => {
    if (typeof row === 'string') return row;
    const { name, residue = 'LIG', place = 'A   1', at, element = '', segment = '' } = row;
    return [
      (row.record ?? 'HETATM').padEnd(6),
      `${String(index + 1).padStart(5)} `,
      name.padEnd(4),
      row.alternate ?? ' ',
      residue.padStart(3).padEnd(4),
      place.padEnd(9),
      ...[0, 1, 2].map((axis) => (at[axis] ?? 0).toFixed(3).padStart(8)),
      (row.occupancy ?? 1).toFixed(2).padStart(6),
      '  0.00      ',
      segment.padEnd(4),
      element.padStart(2),
    ].join('');
  });
  return `${lines.join('\n')}\nEND\n`;
}

/** The three records of a water molecule whose oxygen lies at `x`. */
export function water(x: number, fields: Partial<RecordFields> = {}): RecordFields[] {
  return [
    { name: ' O', at: [x, 0, 0.117], element: 'O' },
    { name: ' H1', at: [x, 0.757, -0.469], element: 'H' },
    { name: ' H2', at: [x, -0.757, -0.469], element: 'H' },
  ].map((atom) => ({ ...atom, residue: 'HOH', ...fields }));
}
