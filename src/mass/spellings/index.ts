export { readFixedModification, type FixedModification } from './fixed-modifications.js';
export { readPeptide, readProFormaAnalyte, type PeptideReading, type ReadOptions } from './read.js';
export type { Spelling } from './spelling.js';
export { proFormaName } from './tag-names.js';
