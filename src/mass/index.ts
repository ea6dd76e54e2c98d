export { ChemistryError, type ChemistryErrorCode } from './errors.js';
export { loadAllTables, TablePending, withTables } from './on-demand.js';

export type { Composition } from './chemistry/composition.js';
export { parseFormula, writeFormula } from './chemistry/formula.js';
export { ELECTRON_MASS_DA, type MassType, PROTON_MASS_DA } from './chemistry/moiety.js';
export * from './vocabulary/index.js';

export { ProFormaError } from './proforma/error.js';
export { parseProForma } from './proforma/parse.js';
export { parseModification } from './proforma/read-modification.js';
export type * from './proforma/types.js';
export { writeProForma } from './proforma/write.js';

export * from './spellings/index.js';
export {
  describePeptide,
  type DescribeOptions,
  type PeptideDescription,
} from './describe-peptide.js';
export { isotopeEnvelope, type IsotopePeak } from './chemistry/isotope-envelope.js';
export {
  type ModificationMatch,
  type ModificationQuery,
  searchModifications,
} from './vocabulary/search.js';
export { Digest, type DigestOptions, type DigestPeptide } from './digestion/digest.js';
export { type Enzyme, findEnzyme } from './digestion/enzymes.js';
export { type Protein, readProteins } from './digestion/fasta.js';

export { MzPafError } from './mzpaf/error.js';
export { parseAnnotation, parseAnnotations } from './mzpaf/parse.js';
export type * from './mzpaf/types.js';
export { writeAnnotation, type WriteOptions } from './mzpaf/write.js';

export { calculateIon } from './fragments/calculate.js';
export { fragmentLadder, type LadderIon, type LadderOptions } from './fragments/ladder.js';
export { type Analyte, type Molecule, readAnalyte } from './fragments/molecule.js';
export { type PlacementOptions, placementsOf } from './fragments/placements.js';
export {
  neutralComposition,
  neutralMasses,
  peptideMass,
  statedCharge,
  weighPrecursor,
} from './fragments/precursor.js';
export { ImpossibleIonError, type IonMass } from './fragments/weigh-ion.js';

export * from './annotation/index.js';
export {
  checkPeakLabels,
  type LabelCheck,
  type LabelContext,
  type LabelStatus,
} from './fragments/check-label.js';
