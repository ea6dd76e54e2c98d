export type { NeutralLoss, Site, Vocabulary, VocabularyEntry } from './entry.js';
export { findByAccession, findByName } from './lookup.js';
export { findReferenceMolecule, type ReferenceMolecule } from './reference-molecules.js';
export { suggestNames } from './name-search.js';
