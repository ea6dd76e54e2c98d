import { invalidInput } from '../errors.js';

const PPM = 1e-6;
const LIMITS = { ppm: 5000, da: 5 };
/** Keeps a peak that lies exactly on the boundary from being lost to rounding. */
const ROUNDING_MZ = 1e-10;

export class Tolerance {
  constructor(
    readonly value = 20,
    readonly unit: 'ppm' | 'da' = 'ppm',
  ) {
    if (value > 0 && value <= LIMITS[unit]) return;
    throw invalidInput(
      `The tolerance must be above 0 and at most ${LIMITS[unit]} ${unit}, not ${value} ${unit}.`,
    );
  }

  /** How far a peak may lie from an ion, to either side, in m/z. */
  reachAt(theoreticalMz: number): number {
    return (this.unit === 'ppm' ? this.value * PPM * theoreticalMz : this.value) + ROUNDING_MZ;
  }

  errorOf(observedMz: number, theoreticalMz: number): number {
    const difference = observedMz - theoreticalMz;
    return this.unit === 'ppm' ? difference / theoreticalMz / PPM : difference;
  }
}
