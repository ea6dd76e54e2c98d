import { addAtom, type Composition } from '../src/mass/chemistry/composition.js';

/** Atoms (`C`, `13C`) with signed counts. An atom may be listed more than once. */
export type AtomCounts = readonly (readonly [atom: string, count: number])[];

export function times(atoms: AtomCounts, factor: number): AtomCounts {
  return atoms.map(([atom, count]) => [atom, count * factor]);
}

export function compositionOf(atoms: AtomCounts): Composition {
  const total = new Map<string, number>();
  for (const [atom, count] of atoms) addAtom(total, atom, count);
  return total;
}
