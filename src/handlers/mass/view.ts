import type {
  AnnotationDictionary,
  AnnotationView,
  IonEntry,
} from '../../../generated/contracts/types.js';
import { type Annotation, embeddedSequenceOf, type Ion } from '../../mass/mzpaf/types.js';
import { writeAnnotation } from '../../mass/mzpaf/write.js';

const RESOLVED_NOTICE = 'Only the dictionary keeps the resolved sequence.';
const SMILES_NOTICE = 'mzPAF requires an adduct after SMILES, even [M+H].';

export function viewOf(
  annotation: Annotation,
  resolvedSequence: string | null = null,
  warnings: readonly string[] = [],
): AnnotationView {
  const notices = [...warnings];
  if (annotation.ion.kind === 'smiles' && annotation.adducts.length === 0) {
    notices.push(SMILES_NOTICE);
  }
  if (resolvedSequence !== null) notices.push(RESOLVED_NOTICE);
  return {
    canonical: writeAnnotation(annotation),
    annotation: dictionaryOf(annotation, resolvedSequence),
    sequence: resolvedSequence ?? embeddedSequenceOf(annotation.ion),
    notices,
  };
}

function dictionaryOf(annotation: Annotation, resolved: string | null): AnnotationDictionary {
  return {
    schema_version: 1,
    ion: entryOf(annotation.ion),
    analyte_reference: annotation.analyteReference,
    is_auxiliary: annotation.auxiliary,
    neutral_losses: annotation.losses.map((loss) => ({
      count: loss.count,
      base_formula: loss.kind === 'formula' ? loss.formula : null,
      base_mass: loss.kind === 'mass' ? loss.massDa : null,
      base_reference: loss.kind === 'name' ? loss.name : null,
    })),
    isotopes: annotation.isotopes.map(({ count, isotope }) => ({
      count,
      element: isotope === 'A' ? null : isotope,
      is_average: isotope === 'A',
    })),
    adducts: annotation.adducts.map(({ count, formula }) => ({ count, base_formula: formula })),
    charge: annotation.charge,
    mass_error: annotation.massError,
    confidence: annotation.confidence,
    resolved_sequence: resolved,
  };
}

function entryOf(ion: Ion): IonEntry {
  switch (ion.kind) {
    case 'terminal':
      return {
        type: 'PeptideIon',
        series: ion.series,
        position: ion.position,
        sequence: ion.sequence,
      };
    case 'internal':
      return {
        type: 'InternalFragment',
        start_position: ion.start,
        end_position: ion.end,
        sequence: ion.sequence,
        nterm_ion_type: ion.cleavage?.[0] ?? null,
        cterm_ion_type: ion.cleavage?.[1] ?? null,
      };
    case 'precursor':
      return { type: 'PrecursorIon' };
    case 'immonium':
      return { type: 'ImmoniumIon', amino_acid: ion.residue, modification: ion.modification };
    case 'reference':
      return { type: 'ReferenceIon', name: ion.name };
    case 'formula':
      return { type: 'ChemicalFormula', formula: ion.formula };
    case 'smiles':
      return { type: 'SMILESCompound', smiles: ion.smiles };
    case 'named':
      return { type: 'NamedCompound', name: ion.name };
    case 'unknown':
      return { type: 'UnknownIon', label: ion.label };
  }
}
