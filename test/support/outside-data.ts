import { join } from 'node:path';
import { packageFile } from '../../src/package.js';

/** Public files that are not ours to ship. They lie beside the checkout. */
const ROOT = packageFile('../shared/data');

export const outsideSpectra = (name = ''): string => join(ROOT, 'spectra', name);

export const outsideStructures = (name = ''): string => join(ROOT, 'structures', name);
