export {
  type AnnotatedSpectrum,
  annotateSpectrum,
  isIsotopePeak,
  writeMatches,
} from './annotate.js';
export { inferFragmentation } from './infer-fragmentation.js';
export {
  backboneCoverage,
  type ChainCoverage,
  chanceShare,
  type ErrorStatistics,
  errorStatistics,
  observedCleavages,
} from './statistics.js';
export type * from './types.js';
