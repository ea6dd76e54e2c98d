/** Labels that are put together from parts, rather than read from one text. */

import { invalidInput, quote } from '../errors.js';
import { Scanner } from '../scanner.js';
import { checkAnnotation } from './check.js';
import { parseAnnotation } from './parse.js';
import {
  readAdduct,
  type Reader,
  readIsotopeShift,
  readLoss,
  readSigned,
} from './read-modifiers.js';
import type { Adduct, Annotation, Ion, IsotopeShift, Loss } from './types.js';
import { cleavageLosses, writeAnnotation, writeIon } from './write.js';

export function parseBareIon(text: string): Ion {
  const annotation = parseAnnotation(text);
  if (writeAnnotation(annotation) === writeIon(annotation.ion)) return annotation.ion;
  throw invalidInput(`${quote(text)} is more than an ion. Give the rest in the fields for it.`);
}

export function parseLoss(text: string): Loss {
  return parsePart(text, readLoss, 'one loss with its sign, such as -H2O or -[Hex]');
}

export function parseIsotopeShift(text: string): IsotopeShift {
  const signed = /^\s*[+-]/.test(text) ? text : `+${text.trim()}`;
  return parsePart(signed, readIsotopeShift, 'one isotope, such as i, 2i or i15N');
}

export function parseAdduct(text: string): Adduct {
  return parsePart(text, readAdduct, 'one carrier with its sign and no M, such as +Na or -H');
}

function parsePart<Item>(text: string, read: Reader<Item>, expected: string): Item {
  const scanner = new Scanner(text.trim());
  const [item, ...others] = readSigned(scanner, read);
  if (item !== undefined && others.length === 0 && scanner.atEnd) return item;
  throw invalidInput(`Expected ${expected}; got ${quote(text)}.`);
}

/** Checks the values, and that the label's text reads back as the same label. */
export function checkAssembled(parts: Annotation): Annotation {
  const annotation = checkAnnotation(parts);
  const text = writeAnnotation(annotation);
  if (outlineOf(parseAnnotation(text)) === outlineOf(annotation)) return annotation;
  throw invalidInput(`A field holds more than its own part: ${quote(text)} means another ion.`);
}

function outlineOf({ ion, losses, isotopes, adducts, charge }: Annotation): string {
  const plainIon = ion.kind === 'internal' ? { ...ion, cleavage: null } : ion;
  const allLosses = [...cleavageLosses(ion), ...losses];
  return JSON.stringify([
    writeIon(plainIon),
    allLosses.map((loss) => (loss.kind === 'formula' ? loss.formula : loss.kind)),
    isotopes.length,
    adducts.map(({ formula }) => formula),
    charge,
  ]);
}
