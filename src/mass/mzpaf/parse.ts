import { moietyOfFormula } from '../chemistry/moiety.js';
import { ChemistryError } from '../errors.js';
import { Scanner } from '../scanner.js';
import { checkAnnotation } from './check.js';
import { MzPafError } from './error.js';
import { readIon } from './read-ion.js';
import {
  readAdducts,
  readCharge,
  readConfidence,
  readIsotopeShift,
  readLoss,
  readMassError,
  readSigned,
} from './read-modifiers.js';
import { syntaxFault } from './syntax-fault.js';
import type { Annotation } from './types.js';

const BLANKS = /\s+/y;
const SPACE = 32;
const DELETE = 127;

/**
 * Reads the comma-separated labels of one peak; blank text has none. Names, embedded sequences,
 * `f{}` formulas and SMILES are not checked until a mass needs them.
 *
 * @throws MzPafError
 */
export function parseAnnotations(text: string): Annotation[] {
  return readRecord(text, isValid);
}

/** Reads text that must hold exactly one label. */
export function parseAnnotation(text: string): Annotation {
  const annotations = parseAnnotations(text);
  const [annotation] = annotations;
  if (annotation && annotations.length === 1) return annotation;
  throw new MzPafError(`Expected one annotation, found ${annotations.length}.`, 0, 0);
}

function isValid(text: string): boolean {
  try {
    return readRecord(text, () => false).length > 0;
  } catch (error) {
    if (error instanceof MzPafError) return false;
    throw error;
  }
}

function readRecord(text: string, acceptsRepair: typeof isValid): Annotation[] {
  const scanner = new Scanner(text);
  const annotations: Annotation[] = [];
  skipBlanks(scanner);
  if (scanner.position === text.length) return annotations;
  do {
    skipBlanks(scanner);
    const start = scanner.position;
    const annotation = readAnnotation(scanner);
    const end = annotation ? scanner.position : start;
    skipBlanks(scanner);
    if (!annotation || !(scanner.atEnd || scanner.at(','))) {
      scanner.position = end;
      throw syntaxFault(scanner, annotations.length, annotation !== null, acceptsRepair);
    }
    annotations.push(checkValues(annotation, start, annotations.length));
  } while (scanner.eat(','));
  return annotations;
}

function skipBlanks(scanner: Scanner): void {
  const code = scanner.code();
  if ((code >= 0 && code <= SPACE) || code > DELETE) scanner.match(BLANKS);
}

/** Reads the longest prefix that is a well-formed annotation. */
function readAnnotation(scanner: Scanner): Annotation | null {
  const auxiliary = scanner.eat('&');
  const analyteReference = scanner.integer();
  if (analyteReference !== null && !scanner.eat('@')) return null;
  const ion = readIon(scanner);
  if (!ion) return null;
  return {
    auxiliary,
    analyteReference,
    ion,
    losses: readSigned(scanner, readLoss),
    isotopes: readSigned(scanner, readIsotopeShift),
    adducts: readAdducts(scanner),
    charge: readCharge(scanner) ?? 1,
    massError: readMassError(scanner),
    confidence: readConfidence(scanner),
  };
}

function checkValues(annotation: Annotation, position: number, index: number): Annotation {
  try {
    for (const loss of annotation.losses) {
      if (loss.kind === 'formula') moietyOfFormula(loss.formula);
    }
    for (const { formula } of annotation.adducts) {
      if (formula !== 'e') moietyOfFormula(formula);
    }
    return checkAnnotation(annotation);
  } catch (error) {
    if (error instanceof ChemistryError) throw new MzPafError(error.message, position, index);
    throw error;
  }
}
