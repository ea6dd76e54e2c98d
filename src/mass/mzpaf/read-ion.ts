import { isDigit, isUpperCase, type Scanner } from '../scanner.js';
import { readAdducts, readName } from './read-modifiers.js';
import { type Ion, SERIES } from './types.js';

const FORMULA = /f\{([A-Za-z\d[\]]+)\}/y;
const SMILES = /s\{([^}]+)\}/y;
const NAMED = /_\{([^{}/]+)\}/y;
const PRECURSOR: Ion = { kind: 'precursor' };
const SERIES_BY_NAME = new Map<string, (typeof SERIES)[number]>(SERIES.map((name) => [name, name]));

/** Reads the ion of mzPAF 1.0.1 §4.4. After null, the cursor may have moved. */
export function readIon(scanner: Scanner): Ion | null {
  switch (scanner.text[scanner.position]) {
    case 'p':
      scanner.position++;
      return PRECURSOR;
    case '?':
      scanner.position++;
      return { kind: 'unknown', label: scanner.integer() };
    case 'm':
      scanner.position++;
      return readInternal(scanner);
    case 'I':
      scanner.position++;
      return readImmonium(scanner);
    case 'r': {
      scanner.position++;
      const name = readName(scanner);
      return name === null ? null : { kind: 'reference', name };
    }
    case 'f': {
      const formula = scanner.match(FORMULA)?.[1];
      return formula === undefined ? null : { kind: 'formula', formula };
    }
    case 's': {
      const smiles = scanner.match(SMILES)?.[1];
      return smiles === undefined ? null : { kind: 'smiles', smiles };
    }
    case '_': {
      const name = scanner.match(NAMED)?.[1];
      return name === undefined ? null : { kind: 'named', name };
    }
    default:
      return readTerminal(scanner);
  }
}

function readTerminal(scanner: Scanner): Ion | null {
  const start = scanner.position;
  scanner.position += isDigit(scanner.code(1)) ? 1 : 2;
  const series = SERIES_BY_NAME.get(scanner.since(start));
  const position = scanner.integer();
  if (series === undefined || position === null) return null;
  return { kind: 'terminal', series, position, sequence: readSequence(scanner) };
}

function readInternal(scanner: Scanner): Ion | null {
  const start = scanner.integer();
  const end = scanner.eat(':') ? scanner.integer() : null;
  if (start === null || end === null) return null;
  return { kind: 'internal', start, end, sequence: readSequence(scanner), cleavage: null };
}

function readSequence(scanner: Scanner): string | null {
  return scanner.at('}', 1) ? null : scanner.enclosed('{', '}');
}

function readImmonium(scanner: Scanner): Ion | null {
  if (!isUpperCase(scanner.code())) return null;
  const residue = scanner.text.charAt(scanner.position++);
  // IK[M+K] is a potassium adduct, not a modification named M+K.
  const bracket = scanner.position;
  const isAdduct = readAdducts(scanner).length > 0;
  scanner.position = bracket;
  return { kind: 'immonium', residue, modification: isAdduct ? null : readName(scanner) };
}
