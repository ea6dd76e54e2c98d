export type { FigureFormat } from '../figures/render.js';
export { findSpectrum } from './find-spectrum.js';
export { identifyPeptide, identifyPsm } from './identification.js';
export { formatLibraryEntry, formatLibraryHeader, type LibraryEntry } from './mzspeclib/writer.js';
export { parseSpectrum, readSpectra } from './read-spectra.js';
export { renderSpectrum } from './render-spectrum.js';
export {
  SpectrumError,
  SpectrumFileError,
  type Activation,
  type Spectrum,
  type SpectrumEntry,
  type SpectrumHeader,
} from './spectrum.js';
export { PsmIndex } from './tables/psm-index.js';
export { readPsms, type Psm, type PsmFault } from './tables/psm-table.js';
export type { ReadOptions } from './text/text-file.js';
