import { BoundedMap } from '../bounded-map.js';
import { invalidInput } from '../errors.js';
import { addAtom, addAtoms, atomOf, type Composition, symbolOf } from './composition.js';
import { parseFormula } from './formula.js';

export type MassType = 'monoisotopic' | 'average';

/** Anything that adds to the mass of an ion: a residue, a modification, a loss, a carrier. */
export interface Moiety {
  readonly monoisotopicMassDa: number;
  readonly averageMassDa: number;
  /** Null when only the mass is known. */
  readonly composition: Composition | null;
  /** Its own charge, whose electrons the masses account for. */
  readonly charge: number;
}

/** A moiety taken `count` times; a negative count removes it. */
export interface Part {
  readonly moiety: Moiety;
  readonly count: number;
}

/** Global isotope labels, from element to isotope: `C` to `13C`. */
export type IsotopeLabels = ReadonlyMap<string, string>;

export const NO_LABELS: IsotopeLabels = new Map();

// CODATA 2018.
export const PROTON_MASS_DA = 1.007276466621;
export const ELECTRON_MASS_DA = 0.000548579909065;

export function moietyOf(composition: Composition, charge = 0): Moiety {
  let monoisotopicMassDa = 0 - charge * ELECTRON_MASS_DA;
  let averageMassDa = monoisotopicMassDa;
  for (const [key, count] of composition) {
    const atom = atomOf(key);
    monoisotopicMassDa += count * atom.monoisotopicMassDa;
    averageMassDa += count * atom.averageMassDa;
  }
  return { monoisotopicMassDa, averageMassDa, composition, charge };
}

const MAX_REMEMBERED_FORMULAS = 1000;
const formulaMoieties = new BoundedMap<string, Moiety>(MAX_REMEMBERED_FORMULAS);

/** Remembers its answers, as real labels repeat a handful of losses and carriers. */
export function moietyOfFormula(formula: string): Moiety {
  let moiety = formulaMoieties.get(formula);
  if (!moiety) {
    moiety = moietyOf(parseFormula(formula));
    formulaMoieties.set(formula, moiety);
  }
  return moiety;
}

/** Reads a formula with an optional charge: `Zn:z+2`. */
export function moietyOfChargedFormula(text: string): Moiety {
  const charge = /:z([+-]?\d{1,4})$/i.exec(text);
  const formula = text.slice(0, charge?.index).trim();
  if (formula === '') throw invalidInput('A formula needs at least one element.');
  return charge ? moietyOf(parseFormula(formula), Number(charge[1])) : moietyOfFormula(formula);
}

export function bareMass(massDa: number): Moiety {
  return { monoisotopicMassDa: massDa, averageMassDa: massDa, composition: null, charge: 0 };
}

export const NOTHING = moietyOf(new Map());
export const ELECTRON = moietyOf(new Map(), -1);
export const WATER = moietyOfFormula('H2O');
export const PROTON: Moiety = {
  ...moietyOf(parseFormula('H'), 1),
  monoisotopicMassDa: PROTON_MASS_DA,
};

export function massOf(moiety: Moiety, massType: MassType): number {
  return massType === 'average' ? moiety.averageMassDa : moiety.monoisotopicMassDa;
}

export function massOfParts(parts: readonly Part[], massType: MassType): number {
  let massDa = 0;
  for (const { moiety, count } of parts) massDa += count * massOf(moiety, massType);
  return massDa;
}

/** Null if any part is known by its mass alone. */
export function compositionOfParts(parts: readonly Part[]): Map<string, number> | null {
  const total = new Map<string, number>();
  for (const { moiety, count } of parts) {
    if (!moiety.composition) return null;
    addAtoms(total, moiety.composition, count);
  }
  return total;
}

export function combine(parts: readonly Part[]): Moiety {
  return {
    monoisotopicMassDa: massOfParts(parts, 'monoisotopic'),
    averageMassDa: massOfParts(parts, 'average'),
    composition: compositionOfParts(parts),
    charge: parts.reduce((sum, { moiety, count }) => sum + moiety.charge * count, 0),
  };
}

/** Swaps atoms for their labels. An atom that names its isotope, and a bare mass, stay. */
export function relabel(moiety: Moiety, labels: IsotopeLabels): Moiety {
  if (labels.size === 0 || !moiety.composition) return moiety;
  const swap = new Map<string, number>();
  for (const isotope of labels.values()) {
    const symbol = symbolOf(isotope);
    const count = moiety.composition.get(symbol) ?? 0;
    addAtom(swap, symbol, -count);
    addAtom(swap, isotope, count);
  }
  return combine([
    { moiety, count: 1 },
    { moiety: moietyOf(swap), count: 1 },
  ]);
}

/**
 * Trades a moiety's own charge for protons. An ion's charge is its total charge, so a 2+ zinc in a
 * 3+ ion leaves room for one proton: the same as a neutral Zn-2H with three.
 */
export function neutralise(moiety: Moiety): Moiety {
  if (moiety.charge === 0) return moiety;
  return combine([
    { moiety, count: 1 },
    { moiety: PROTON, count: -moiety.charge },
  ]);
}
