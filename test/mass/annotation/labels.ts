import { expect } from 'vitest';
import {
  type AnnotateOptions,
  annotateSpectrum,
  calculateIon,
  parseAnnotations,
  type Peaks,
  writeAnnotation,
} from '../../../src/mass/index.js';

/** Peaks of one height. */
export const flat = (mz: readonly number[]): Peaks => ({ mz, intensity: mz.map(() => 100) });

/** The first label of each peak, without its error. */
export function firstLabels(
  analyte: string | undefined,
  peaks: Peaks | readonly number[],
  options?: AnnotateOptions,
): string[] {
  const { matches } = annotateSpectrum(analyte, 'mz' in peaks ? peaks : flat(peaks), options);
  return matches.map(([best]) => (best ? writeAnnotation(best.annotation) : '?'));
}

/** Each label of a peak must parse, and the calculator must put it at the error that it states. */
export function expectCalculable(analyte: string, observedMz: number, text: string): void {
  for (const label of parseAnnotations(text)) {
    if (label.ion.kind === 'unknown' || label.ion.kind === 'named') continue;
    const { mz } = calculateIon(label, analyte);
    const errorPpm = ((observedMz - mz) / mz) * 1e6;
    expect(Math.abs(errorPpm - (label.massError?.value ?? NaN)), text).toBeLessThan(0.051);
  }
}
