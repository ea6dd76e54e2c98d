import { annotateSpectrum, isIsotopePeak } from './annotate.js';
import type { AnalyteSource, AnnotateOptions, Fragmentation, IonType, Peaks } from './types.js';

/** Ion traps need tolerances beyond this, at m/z 500. */
const LOW_RESOLUTION_MZ = 0.1;
const LEAST_IONS = 3;
/** Of the intensity of all four series. Chance gives c and z ions more at low resolution. */
const LEAST_ELECTRON_SHARE = { high: 0.15, low: 0.5 };
const LEAST_B_SHARE = 0.05;
const GLYCAN = ['glycan'] as const;

/** Tells from the series that the peaks show whether electrons, heat or both made them. */
export function inferFragmentation(
  analyte: AnalyteSource,
  peaks: Peaks,
  options: AnnotateOptions = {},
): Fragmentation {
  // Leaving these out is how a caller gets past the limit on Y ions.
  const hasGlycanIons = options.ionTypes?.includes('glycan') ?? true;
  const { matches, tolerance } = annotateSpectrum(analyte, peaks, {
    ...options,
    fragmentation: 'ethcd',
    ionTypes: ['b', 'y', 'c', 'z', 'precursor', 'immonium', ...(hasGlycanIons ? GLYCAN : [])],
    losses: true,
    isotopes: true,
    ions: undefined,
  });
  const heightsOf = (...types: IonType[]) =>
    matches.flatMap(([best], peak) => {
      const counts = best && !isIsotopePeak(best) && types.some((type) => type === best.type);
      return counts ? (peaks.intensity[peak] ?? 0) : [];
    });
  const sumOf = (...types: IonType[]) => heightsOf(...types).reduce((sum, one) => sum + one, 0);
  const total = sumOf('b', 'y', 'c', 'z');
  const resolution = tolerance.reachAt(500) > LOW_RESOLUTION_MZ ? 'low' : 'high';
  const byElectrons =
    heightsOf('c', 'z').length >= LEAST_IONS &&
    sumOf('c', 'z') >= LEAST_ELECTRON_SHARE[resolution] * total;
  if (!byElectrons) return resolution === 'low' ? 'cid' : 'hcd';
  return sumOf('b', 'immonium', 'glycan') >= LEAST_B_SHARE * total ? 'ethcd' : 'etd';
}
