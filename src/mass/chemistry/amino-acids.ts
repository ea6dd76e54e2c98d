import { type Moiety, moietyOfFormula, type Part } from './moiety.js';

/** B and Z stand here as their amides, N and Q. X has no atoms (ProForma 2.1). */
const RESIDUE_FORMULAS = {
  A: 'C3H5NO',
  B: 'C4H6N2O2',
  C: 'C3H5NOS',
  D: 'C4H5NO3',
  E: 'C5H7NO3',
  F: 'C9H9NO',
  G: 'C2H3NO',
  H: 'C6H7N3O',
  I: 'C6H11NO',
  J: 'C6H11NO',
  K: 'C6H12N2O',
  L: 'C6H11NO',
  M: 'C5H9NOS',
  N: 'C4H6N2O2',
  O: 'C12H19N3O2',
  P: 'C5H7NO',
  Q: 'C5H8N2O2',
  R: 'C6H12N4O',
  S: 'C3H5NO2',
  T: 'C4H7NO2',
  U: 'C3H5NOSe',
  V: 'C5H9NO',
  W: 'C11H10N2O',
  X: '',
  Y: 'C9H9NO2',
  Z: 'C5H8N2O2',
};

/** One residue for each letter from A to Z. */
export type ResidueTable = readonly Moiety[];

export const RESIDUES: ResidueTable = Object.values(RESIDUE_FORMULAS).map(moietyOfFormula);

/** What turns the amide reading of B or Z into the acid, D or E. */
export const AMIDE_TO_ACID = moietyOfFormula('H-1N-1O');

const UPPER_A = 65;

export function residueAt(sequence: string, index: number, table = RESIDUES): Moiety {
  const residue = table[sequence.charCodeAt(index) - UPPER_A];
  if (!residue) throw new RangeError(`No upper-case residue at index ${index}.`);
  return residue;
}

/** The residues of a sequence, each kind once with its count. */
export function countResidues(sequence: string, table: ResidueTable): Part[] {
  const parts: { moiety: Moiety; count: number }[] = [];
  const byLetter = table.map((): (typeof parts)[number] | null => null);
  for (let index = 0; index < sequence.length; index++) {
    const letter = sequence.charCodeAt(index) - UPPER_A;
    const part = (byLetter[letter] ??= { moiety: residueAt(sequence, index, table), count: 0 });
    if (part.count++ === 0) parts.push(part);
  }
  return parts;
}
