import { findAtom, type Atom } from '../src/mass/chemistry/elements.js';

/** Atoms (`C`, `13C`) with signed counts. An atom may be listed more than once. */
export type AtomCounts = readonly (readonly [atom: string, count: number])[];

export function times(atoms: AtomCounts, factor: number): AtomCounts {
  return atoms.map(([atom, count]) => [atom, count * factor]);
}

export function weigh(atoms: AtomCounts, mass: 'monoisotopicMassDa' | 'averageMassDa'): number {
  return atoms.reduce((sum, [key, count]) => sum + atomOf(key)[mass] * count, 0);
}

function atomOf(key: string): Atom {
  const atom = findAtom(key);
  if (!atom) throw new Error(`Unknown atom ${key}`);
  return atom;
}

export function writeFormula(atoms: AtomCounts): string {
  const totals = new Map<string, number>();
  for (const [atom, count] of atoms) totals.set(atom, (totals.get(atom) ?? 0) + count);
  const rank = (atom: string) => atom.replace(/^(\d*)(\D+)$/, '$2 $1').replace(/^[CH] /, ' $&');
  return [...totals]
    .filter(([, count]) => count !== 0)
    .sort(([a], [b]) => (rank(a) < rank(b) ? -1 : 1))
    .map(([atom, count]) => {
      const text = count === 1 ? atom : `${atom}${count}`;
      return /^\d/.test(atom) ? `[${text}]` : text;
    })
    .join('');
}
