import { invalidInput, quote } from '../errors.js';
import { type Atom, findAtom } from './elements.js';

/** Signed counts of atoms, keyed `C` for an element as found in nature and `13C` for an isotope. */
export type Composition = ReadonlyMap<string, number>;

export const NO_ATOMS: Composition = new Map();

export function atomOf(key: string): Atom {
  const atom = findAtom(key);
  if (!atom) throw invalidInput(`${quote(key)} is not a known element or isotope.`);
  return atom;
}

/** The element of a key: `C` for `13C`. */
export function symbolOf(key: string): string {
  return key.replace(/^\d+/, '');
}

/** Changes one count. A count that reaches zero leaves the map. */
export function addAtom(total: Map<string, number>, key: string, count: number): void {
  const sum = (total.get(key) ?? 0) + count;
  if (sum === 0) total.delete(key);
  else total.set(key, sum);
}

export function addAtoms(total: Map<string, number>, atoms: Composition, times = 1): void {
  for (const [key, count] of atoms) addAtom(total, key, count * times);
}

/** The key of an element's commonest isotope: `12C` for `C`. */
export function monoisotopeOf(symbol: string): string {
  return `${atomOf(symbol).monoisotopicMassNumber}${symbol}`;
}

/** Takes missing 12C atoms out of the unspecified carbons, and likewise for every element. */
export function settleMonoisotopes(total: Map<string, number>): void {
  for (const [key, count] of total) {
    if (count > 0) continue;
    const symbol = symbolOf(key);
    const taken = Math.min(-count, total.get(symbol) ?? 0);
    if (taken <= 0 || key !== monoisotopeOf(symbol)) continue;
    addAtom(total, key, taken);
    addAtom(total, symbol, -taken);
  }
}

/** The atoms whose count is negative. */
export function deficitOf(composition: Composition): Composition {
  let deficit: Map<string, number> | undefined;
  for (const [key, count] of composition) {
    if (count < 0) (deficit ??= new Map()).set(key, count);
  }
  return deficit ?? NO_ATOMS;
}

/** The same atoms by element alone: 13C counts as C. */
export function withoutIsotopes(composition: Composition): Composition {
  const elements = new Map<string, number>();
  for (const [key, count] of composition) addAtom(elements, symbolOf(key), count);
  return elements;
}
