/** What follows the ion. Each reader leaves the cursor alone unless it reads a whole item. */

import { isDigit, isLowerCase, isUpperCase, type Scanner } from '../scanner.js';
import { type Adduct, type IsotopeShift, type Loss, type MassError, NONE } from './types.js';

const LABELLED_ATOM = /\[\d+[A-Z][a-z]?\d*\]/y;
const ISOTOPE = /\d+[A-Z][a-z]?|A/y;
/** Unimod names hold one level of brackets at most: `Cation:Fe[III]`. */
const NAME = /\[((?:[^[\]\r\n]|\[[^[\]\r\n]+\])+)\]/y;
const BALANCED_PARENTHESES = /^(?:[^()]|\([^()]*\))*$/;

export type Reader<Item> = (scanner: Scanner) => Item | null;

export function readName(scanner: Scanner): string | null {
  return scanner.at('[') ? (scanner.match(NAME)?.[1] ?? null) : null;
}

/** Reads as many signed items as there are. */
export function readSigned<Item>(scanner: Scanner, read: Reader<Item>): readonly Item[] {
  let items: Item[] | undefined;
  while (scanner.at('-') || scanner.at('+')) {
    const start = scanner.position;
    const item = read(scanner);
    if (item === null) {
      scanner.position = start;
      break;
    }
    if (items) items.push(item);
    else items = [item];
  }
  return items ?? NONE;
}

function readFormula(scanner: Scanner): string | null {
  const start = scanner.position;
  while (true) {
    if (isUpperCase(scanner.code())) {
      do scanner.position++;
      while (isLowerCase(scanner.code()) || isDigit(scanner.code()));
    } else if (!scanner.at('[') || !scanner.match(LABELLED_ATOM)) {
      return scanner.position > start ? scanner.since(start) : null;
    }
  }
}

/** `-H2O`, `+2[Hex]` or, beyond the standard, `-17.03`. */
export function readLoss(scanner: Scanner): Loss | null {
  const sign = scanner.sign();
  const start = scanner.position;
  const count = sign * (scanner.integer() ?? 1);
  if (scanner.at('i')) return null;
  const formula = readFormula(scanner);
  if (formula !== null) return { kind: 'formula', count, formula };
  const name = readName(scanner);
  if (name !== null && BALANCED_PARENTHESES.test(name)) return { kind: 'name', count, name };
  scanner.position = start;
  const massDa = scanner.decimal();
  return massDa === null ? null : { kind: 'mass', count: sign, massDa };
}

/** `+i`, `-2i`, `+i15N` or `+iA`. */
export function readIsotopeShift(scanner: Scanner): IsotopeShift | null {
  const count = scanner.sign() * (scanner.integer() ?? 1);
  if (!scanner.eat('i')) return null;
  const named = isDigit(scanner.code()) || scanner.at('A');
  return { count, isotope: named ? (scanner.match(ISOTOPE)?.[0] ?? null) : null };
}

/** `+2Na` or `-e`. */
export function readAdduct(scanner: Scanner): Adduct | null {
  const count = scanner.sign() * (scanner.integer() ?? 1);
  const formula = scanner.eat('e') ? 'e' : readFormula(scanner);
  return formula === null ? null : { count, formula };
}

/** `[M+H+Na]`. */
export function readAdducts(scanner: Scanner): readonly Adduct[] {
  const start = scanner.position;
  if (!scanner.eatWord('[M')) return NONE;
  const adducts = readSigned(scanner, readAdduct);
  if (adducts.length > 0 && scanner.eat(']')) return adducts;
  scanner.position = start;
  return NONE;
}

export function readCharge(scanner: Scanner): number | null {
  const start = scanner.position;
  if (!scanner.eat('^')) return null;
  const sign = scanner.sign() || 1;
  const size = scanner.integer();
  if (size !== null) return sign * size;
  scanner.position = start;
  return null;
}

export function readMassError(scanner: Scanner): MassError | null {
  const start = scanner.position;
  if (!scanner.eat('/')) return null;
  const sign = scanner.sign() || 1;
  const size = scanner.decimal();
  if (size !== null) return { value: sign * size, unit: scanner.eatWord('ppm') ? 'ppm' : 'da' };
  scanner.position = start;
  return null;
}

/** NaN for an asterisk with no number, which is refused as a bad value. */
export function readConfidence(scanner: Scanner): number | null {
  if (!scanner.eat('*')) return null;
  const start = scanner.position;
  scanner.integer();
  if (scanner.eatPoint()) scanner.integer();
  return Number.parseFloat(scanner.since(start));
}
