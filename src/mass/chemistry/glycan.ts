import { invalidInput, quote } from '../errors.js';
import { Scanner } from '../scanner.js';
import { combine, type Moiety, moietyOfChargedFormula, moietyOfFormula } from './moiety.js';

/** Residue formulas of ProForma's monosaccharides, each with its usual name first. */
const MONOSACCHARIDES: readonly (readonly [formula: string, name: string, ...others: string[]])[] =
  [
    ['C2H2O', 'Sug'],
    ['C3H4O2', 'Tri'],
    ['C4H6O3', 'Tet'],
    ['C5H8O4', 'Pen', 'Pent'],
    ['C6H10O5', 'Hex'],
    ['C7H12O6', 'Hep'],
    ['C8H14O7', 'Oct'],
    ['C9H16O8', 'Non'],
    ['C10H18O9', 'Dec'],
    ['C6H10O4', 'dHex', 'd-Hex', 'Fuc', 'Fucose'],
    ['C6H8O6', 'aHex', 'a-Hex', 'HexA'],
    ['C6H6O5', 'en,aHex', 'en,a-Hex', 'enHexA'],
    ['C6H11NO4', 'HexN'],
    ['C8H13NO5', 'HexNAc'],
    ['C8H13NO8S', 'HexNAcS', 'HexNAc(S)'],
    ['C6H11NO7S', 'HexNS'],
    ['C6H10O8S', 'HexS'],
    ['C6H11O8P', 'HexP'],
    ['C9H15NO7', 'Neu'],
    ['C11H17NO8', 'NeuAc', 'Neu5Ac'],
    ['C11H17NO9', 'NeuGc', 'Neu5Gc'],
    ['O3S', 'Sulfate', 'S'],
    ['HO3P', 'Phosphate', 'P'],
  ];

const BY_SPELLING = new Map(
  MONOSACCHARIDES.flatMap(([formula, ...spellings]) =>
    spellings.map((spelling) => [spelling.toLowerCase(), { name: spellings[0], formula }] as const),
  ),
);
const LONGEST_FIRST = [...BY_SPELLING.keys()].sort((a, b) => b.length - a.length);
const SPELLING = LONGEST_FIRST.join('|').replace(/[()]/g, '\\$&');

/** The look-ahead makes `HexNeuAc` read as Hex and NeuAc, where the longest name would be HexN. */
const NAME = new RegExp(`(?:${SPELLING})(?=[\\d\\s({]|$|${SPELLING})`, 'iy');
const COUNT = /\s*(?:(\d+)|\((\d+)\))?\s*/y;
const MAX_COUNT = 10_000;

export interface Monosaccharide {
  /** Its usual name (`dHex` for Fuc too), or a formula in braces. */
  readonly name: string;
  readonly moiety: Moiety;
  readonly count: number;
}

/** Reads a composition such as `HexNAc2Hex5` or `{C8H13[15N1]O5}1 Hex2`. */
export function parseGlycan(text: string): Monosaccharide[] {
  const scanner = new Scanner(text.trim());
  const units: Monosaccharide[] = [];
  do {
    const unit = readUnit(scanner);
    const [, plain, bracketed] = scanner.match(COUNT) ?? [];
    const count = Number(plain ?? bracketed ?? 1);
    if (count > MAX_COUNT) {
      throw invalidInput(`The glycan ${quote(text)} counts over ${MAX_COUNT} of one unit.`);
    }
    units.push({ ...unit, count });
  } while (!scanner.atEnd);
  return units;
}

function readUnit(scanner: Scanner): Omit<Monosaccharide, 'count'> {
  const custom = scanner.enclosed('{', '}');
  if (custom !== null) return { name: `{${custom}}`, moiety: moietyOfChargedFormula(custom) };
  const known = BY_SPELLING.get(scanner.match(NAME)?.[0].toLowerCase() ?? '');
  if (known) return { name: known.name, moiety: moietyOfFormula(known.formula) };
  throw invalidInput(
    'Expected a monosaccharide such as Hex, HexNAc, dHex, NeuAc or NeuGc at position ' +
      `${scanner.position} of the glycan ${quote(scanner.text, scanner.position)}.`,
  );
}

export function moietyOfGlycan(text: string): Moiety {
  return combine(parseGlycan(text));
}
