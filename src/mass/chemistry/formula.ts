import { invalidInput, quote } from '../errors.js';
import { addAtom, type Composition, symbolOf } from './composition.js';
import { findAtom } from './elements.js';

const ELEMENT = /\s*([A-Z][a-z]?)\s*([+-]?\d+)?\s*/y;
const ISOTOPE = /\s*\[\s*(\d+)\s*([A-Z][a-z]?)\s*(?:([+-]?\d+)\s*)?\]\s*/y;
const MAX_ATOMS = 1_000_000;

/** The key of a composition for an atom as written, which may be D or T. */
export function atomKey(written: string): string {
  if (written === 'D') return '2H';
  return written === 'T' ? '3H' : written;
}

/** Reads `C12H20O2`, `H-1 N-1 O` or `[13C6]C-6`. */
export function parseFormula(formula: string): Composition {
  const composition = new Map<string, number>();
  for (let position = 0; position < formula.length;) {
    const [key, count, end] = readAtom(formula, position);
    if (!findAtom(key)) {
      throw invalidInput(
        `${quote(key)} in the formula ${quote(formula)} is no element or isotope.`,
      );
    }
    if (Math.abs(count) > MAX_ATOMS) {
      throw invalidInput(`The formula ${quote(formula, position)} counts over ${MAX_ATOMS} atoms.`);
    }
    addAtom(composition, key, count);
    position = end;
  }
  return composition;
}

function readAtom(formula: string, position: number): [key: string, count: number, end: number] {
  ELEMENT.lastIndex = position;
  const element = ELEMENT.exec(formula);
  if (element) return [atomKey(element[1] ?? ''), Number(element[2] ?? 1), ELEMENT.lastIndex];
  ISOTOPE.lastIndex = position;
  const isotope = ISOTOPE.exec(formula);
  if (isotope) return [`${isotope[1]}${isotope[2]}`, Number(isotope[3] ?? 1), ISOTOPE.lastIndex];
  throw invalidInput(
    `Expected an element such as C2, or an isotope such as [13C2], at position ${position} ` +
      `of the formula ${quote(formula, position)}.`,
  );
}

/** C, H, then the rest by alphabet, each isotope after its element: `C19[13C4]H42N4[15N]O5`. */
export function writeFormula(composition: Composition): string {
  return [...composition]
    .map(([key, count]) => ({ key, count, rank: rankOf(key) }))
    .sort((a, b) => (a.rank < b.rank ? -1 : 1))
    .map(({ key, count }) => {
      const atoms = count === 1 ? key : `${key}${count}`;
      return key === symbolOf(key) ? atoms : `[${atoms}]`;
    })
    .join('');
}

function rankOf(key: string): string {
  const symbol = symbolOf(key);
  const lead = symbol === 'C' || symbol === 'H' ? '0' : '1';
  return `${lead}${symbol.padEnd(2)}${key.padStart(5)}`;
}
