import table from '../../../data/tables/elements.json' with { type: 'json' };

export interface Isotope {
  readonly massNumber: number;
  readonly massDa: number;
  /** Share of the element in nature, from 0 to 1. */
  readonly abundance: number;
}

/** What a formula counts: an element in its natural mixture (`C`), or one isotope (`13C`). */
export interface Atom {
  /** The mass of the most abundant isotope, so 80Se and 56Fe rather than the lightest. */
  readonly monoisotopicMassDa: number;
  readonly monoisotopicMassNumber: number;
  readonly averageMassDa: number;
  /** By rising mass number. The abundances sum to 1. */
  readonly isotopes: readonly Isotope[];
}

export interface Element extends Atom {
  readonly symbol: string;
  readonly atomicNumber: number;
}

/** In order of atomic number, from H to Og. */
export const ELEMENT_SYMBOLS: readonly string[] = Object.keys(table);

const rows = new Map(Object.entries<string>(table));
const elements = new Map<string, Element>();
const labelledAtoms = new Map<string, Atom>();

/** `isotopes` holds every known isotope, those absent from nature with abundance 0. */
export function findElement(symbol: string): Element | undefined {
  const known = elements.get(symbol);
  if (known) return known;
  const isotopes = rows.get(symbol)?.split(', ').map(readIsotope);
  if (!isotopes) return undefined;
  const element = {
    symbol,
    atomicNumber: ELEMENT_SYMBOLS.indexOf(symbol) + 1,
    ...mixtureOf(isotopes),
  };
  elements.set(symbol, element);
  return element;
}

export function findIsotope(symbol: string, massNumber: number): Isotope | undefined {
  return findElement(symbol)?.isotopes.find((isotope) => isotope.massNumber === massNumber);
}

/** Looks up a key of a composition: `C` or `13C`. */
export function findAtom(key: string): Atom | undefined {
  return findElement(key) ?? labelledAtoms.get(key) ?? readLabelledAtom(key);
}

function readLabelledAtom(key: string): Atom | undefined {
  const [, massNumber, symbol = ''] = /^([1-9]\d*)(\D+)$/.exec(key) ?? [];
  const isotope = findIsotope(symbol, Number(massNumber));
  if (!isotope) return undefined;
  const atom = mixtureOf([{ ...isotope, abundance: 1 }]);
  labelledAtoms.set(key, atom);
  return atom;
}

function readIsotope(text: string): Isotope {
  const [massNumber = 0, massDa = 0, abundance = 0] = text.split(' ').map(Number);
  return { massNumber, massDa, abundance };
}

function mixtureOf(isotopes: readonly Isotope[]): Atom {
  const commonest = isotopes.reduce((a, b) => (b.abundance > a.abundance ? b : a));
  return {
    monoisotopicMassDa: commonest.massDa,
    monoisotopicMassNumber: commonest.massNumber,
    averageMassDa: isotopes.reduce((sum, { massDa, abundance }) => sum + massDa * abundance, 0),
    isotopes,
  };
}
