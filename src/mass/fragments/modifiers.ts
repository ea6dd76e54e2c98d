/** What the parts of a label weigh, apart from the residues of a peptide. */

import { residueAt } from '../chemistry/amino-acids.js';
import { addAtom, deficitOf, monoisotopeOf, symbolOf } from '../chemistry/composition.js';
import {
  bareMass,
  ELECTRON,
  type IsotopeLabels,
  type Moiety,
  moietyOf,
  moietyOfFormula,
  neutralise,
  type Part,
  PROTON,
  relabel,
} from '../chemistry/moiety.js';
import { moietyOfSmiles } from '../chemistry/smiles.js';
import { ChemistryError, didYouMean, invalidInput, quote } from '../errors.js';
import type { Annotation, Ion, IsotopeShift, Loss, SequenceIon } from '../mzpaf/types.js';
import { cleavageLosses } from '../mzpaf/write.js';
import { parseModification } from '../proforma/read-modification.js';
import { requireMoiety, weighEntry, weighModification } from '../proforma/weigh-modification.js';
import { findByName, findReferenceMolecule, suggestNames } from '../vocabulary/index.js';
import { BACKBONE_OFFSETS } from './series.js';

/** The neutral form of an ion that needs no peptide. */
export function partsOfSmallIon(ion: Exclude<Ion, SequenceIon>, annotation: Annotation): Part[] {
  return moietiesOfSmallIon(ion, annotation).map((moiety) => ({ moiety, count: 1 }));
}

function moietiesOfSmallIon(ion: Exclude<Ion, SequenceIon>, { adducts }: Annotation): Moiety[] {
  switch (ion.kind) {
    case 'immonium': {
      const plain = [residueAt(ion.residue, 0), BACKBONE_OFFSETS.a];
      if (ion.modification === null) return plain;
      const weighed = weighModification(parseModification(ion.modification), ion.residue);
      return [...plain, neutralise(requireMoiety(weighed))];
    }
    case 'reference': {
      const moiety = moietyOfName(ion.name);
      if (moiety.composition?.size && deficitOf(moiety.composition).size === 0) return [moiety];
      const message = `${quote(ion.name)} is a change of atoms, not a molecule.`;
      throw new ChemistryError('unknown_reference', message);
    }
    case 'formula':
      return [moietyOfFormula(ion.formula)];
    case 'smiles':
      if (adducts.length > 0) return [moietyOfSmiles(ion.smiles)];
      throw invalidInput('A SMILES ion needs its adduct, even [M+H] (mzPAF 1.0.1 §4.4.10).');
    case 'named':
      throw new ChemistryError('unsupported_calculation', 'A name in _{} gives no mass.');
    case 'unknown':
      throw new ChemistryError('unsupported_calculation', 'An unknown ion has no mass.');
  }
}

/** The mzPAF reference list wins over Unimod (mzPAF 1.0.1 §4.4.7). */
function moietyOfName(name: string): Moiety {
  const molecule = findReferenceMolecule(name);
  if (molecule) return moietyOfFormula(molecule.formula);
  const entry = findByName(name, 'UNIMOD');
  if (entry) return requireMoiety(weighEntry(entry));
  throw new ChemistryError(
    'unknown_reference',
    `${quote(name)} is neither an mzPAF reference molecule nor a Unimod name.` +
      didYouMean(suggestNames(name, 'UNIMOD')),
  );
}

/** A loss comes out of the labelled ion, so global labels cover it. */
export function partsOfLosses({ ion, losses }: Annotation, labels: IsotopeLabels): Part[] {
  const all = [...cleavageLosses(ion), ...losses];
  return all.map((loss) => ({ moiety: relabel(moietyOfLoss(loss), labels), count: loss.count }));
}

export function moietyOfLoss(loss: Loss): Moiety {
  if (loss.kind === 'mass') return bareMass(loss.massDa);
  return loss.kind === 'formula' ? moietyOfFormula(loss.formula) : moietyOfName(loss.name);
}

/**
 * Adducts, or else protons, and the electrons that make up the charge. An added carrier is not
 * labelled; one that is taken away was part of the labelled ion.
 */
export function partsOfCarriers(
  { ion, adducts, charge }: Pick<Annotation, 'ion' | 'adducts' | 'charge'>,
  labels: IsotopeLabels,
): Part[] {
  // A formula lists every nucleus of its ion, so an adduct adds nothing (mzPAF 1.0.1 §4.4.9).
  if (ion.kind === 'formula') return [{ moiety: ELECTRON, count: -charge }];
  const carrier = (moiety: Moiety, count: number) => ({
    moiety: count < 0 ? relabel(moiety, labels) : moiety,
    count,
  });
  if (adducts.length === 0) return [carrier(PROTON, charge)];
  const parts = adducts
    .filter(({ formula }) => formula !== 'e')
    .map(({ formula, count }) =>
      carrier(formula === 'H' ? PROTON : moietyOfFormula(formula), count),
    );
  const carried = parts.reduce((sum, { moiety, count }) => sum + moiety.charge * count, 0);
  return [...parts, { moiety: ELECTRON, count: carried - charge }];
}

/** `+i` turns a 12C into 13C, and `+i15N` the commonest nitrogen into 15N (mzPAF 1.0.1 §4.6). */
export function partOfIsotopeShift({ count, isotope }: IsotopeShift): Part {
  if (isotope === 'A') throw invalidInput('mzPAF gives the average isotopomer, iA, no mass.');
  const heavy = isotope ?? '13C';
  const swap = new Map([[heavy, 1]]);
  addAtom(swap, monoisotopeOf(symbolOf(heavy)), -1);
  return { moiety: moietyOf(swap), count };
}

export const ISOTOPE_SPACING_DA = partOfIsotopeShift({ count: 1, isotope: null }).moiety
  .monoisotopicMassDa;
