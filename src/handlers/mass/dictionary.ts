import type {
  AnnotationDictionary,
  IonEntry,
  IsotopeEntry,
  LossEntry,
} from '../../../generated/contracts/types.js';
import { validateAnnotationDictionary } from '../../../generated/contracts/validators/annotation-dictionary.js';
import { explain } from '../../arguments/explain.js';
import { invalidInput } from '../../mass/errors.js';
import { agree, resolveEmbedded } from '../../mass/fragments/resolve.js';
import { checkAssembled } from '../../mass/mzpaf/assemble.js';
import {
  type Annotation,
  embeddedSequenceOf,
  type Ion,
  isSequenceIon,
  type IsotopeShift,
  type Loss,
} from '../../mass/mzpaf/types.js';

/** An annotation, with the residues that an earlier call resolved for it. */
export interface Label {
  annotation: Annotation;
  resolvedSequence: string | null;
}

export function readDictionary(dictionary: object): Label {
  if (!validateAnnotationDictionary(dictionary)) {
    throw invalidInput(explain(validateAnnotationDictionary, dictionary, 'annotation'));
  }
  const annotation = checkAssembled(annotationOf(dictionary));
  const resolvedSequence = dictionary.resolved_sequence;
  if (resolvedSequence !== null) checkResolved(annotation.ion, resolvedSequence);
  return { annotation, resolvedSequence };
}

function checkResolved(ion: Ion, resolved: string): void {
  if (!isSequenceIon(ion)) {
    throw invalidInput('Only a terminal, internal or precursor ion has a resolved_sequence.');
  }
  const embedded = embeddedSequenceOf(ion);
  if (embedded === null || embedded === resolved) return;
  if (agree(resolveEmbedded(ion, resolved).cut, resolveEmbedded(ion, embedded).cut)) return;
  throw invalidInput('annotation.ion.sequence and annotation.resolved_sequence disagree.');
}

function annotationOf(dictionary: AnnotationDictionary): Annotation {
  return {
    auxiliary: dictionary.is_auxiliary,
    analyteReference: dictionary.analyte_reference,
    ion: ionOf(dictionary.ion),
    losses: dictionary.neutral_losses.map(lossOf),
    isotopes: dictionary.isotopes.map(isotopeOf),
    adducts: dictionary.adducts.map(({ count, base_formula }) => ({
      count,
      formula: base_formula,
    })),
    charge: dictionary.charge,
    massError: dictionary.mass_error,
    confidence: dictionary.confidence,
  };
}

function lossOf({ count, base_formula, base_mass, base_reference }: LossEntry): Loss {
  if ([base_formula, base_mass, base_reference].filter((base) => base !== null).length === 1) {
    if (base_formula !== null) return { kind: 'formula', count, formula: base_formula };
    if (base_mass !== null) return { kind: 'mass', count, massDa: base_mass };
    if (base_reference !== null) return { kind: 'name', count, name: base_reference };
  }
  throw invalidInput('A loss needs exactly one of base_formula, base_mass and base_reference.');
}

function isotopeOf({ count, element, is_average }: IsotopeEntry): IsotopeShift {
  if (is_average && element !== null) throw invalidInput('An average isotope has no element.');
  return { count, isotope: is_average ? 'A' : element };
}

function ionOf(entry: IonEntry): Ion {
  switch (entry.type) {
    case 'PeptideIon': {
      const { series, position, sequence } = entry;
      return { kind: 'terminal', series, position, sequence };
    }
    case 'InternalFragment': {
      const { nterm_ion_type: nTerm, cterm_ion_type: cTerm, sequence } = entry;
      if ((nTerm === null) !== (cTerm === null)) {
        throw invalidInput('Set nterm_ion_type and cterm_ion_type together, or neither.');
      }
      const cleavage = nTerm && cTerm ? ([nTerm, cTerm] as const) : null;
      const { start_position: start, end_position: end } = entry;
      return { kind: 'internal', start, end, sequence, cleavage };
    }
    case 'PrecursorIon':
      return { kind: 'precursor' };
    case 'ImmoniumIon':
      return { kind: 'immonium', residue: entry.amino_acid, modification: entry.modification };
    case 'ReferenceIon':
      return { kind: 'reference', name: entry.name };
    case 'ChemicalFormula':
      return { kind: 'formula', formula: entry.formula };
    case 'SMILESCompound':
      return { kind: 'smiles', smiles: entry.smiles };
    case 'NamedCompound':
      return { kind: 'named', name: entry.name };
    case 'UnknownIon':
      return { kind: 'unknown', label: entry.label };
  }
}
