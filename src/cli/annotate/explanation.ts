import {
  type AnnotatedSpectrum,
  annotateSpectrum,
  type AnnotateOptions,
  type Fragmentation,
  inferFragmentation,
} from '../../mass/annotation/index.js';
import { ISOTOPE_SPACING_DA } from '../../mass/annotation/match.js';
import type { Analyte } from '../../mass/fragments/molecule.js';
import { weighPrecursor } from '../../mass/fragments/precursor.js';
import type { PeptideReading } from '../../mass/spellings/index.js';
import type { Identification } from './identifications.js';
import type { AnnotateFlags } from './options.js';

/** What became of one spectrum and peptide. */
export interface Explanation {
  proforma: string;
  annotated: AnnotatedSpectrum;
  fragmentation: Fragmentation;
  /** Null for several precursors, or if nothing gives it. */
  charge: number | null;
  precursorErrorPpm: number | null;
  warnings: string[];
}

/** Instruments may pick an isotope peak, and ion traps report the middle of the envelope. */
const MAX_PRECURSOR_OFFSET_DA = 3.5 * ISOTOPE_SPACING_DA;

/** Converters often name the wrong one of CID, ETD and their hybrids, and MGF names none. */
function fragmentationOf(
  { spectrum, psm }: Identification,
  analyte: Analyte,
  options: AnnotateOptions,
  { fragmentation, ions }: AnnotateFlags,
): Fragmentation {
  if (fragmentation !== 'auto' && fragmentation !== 'file') return fragmentation;
  const stated = psm?.activation ?? spectrum.activation;
  if (stated && (fragmentation === 'file' || stated === 'hcd' || stated === 'uvpd')) return stated;
  // With the series chosen, only c and z ions leave anything to find out.
  if (ions && !ions.includes('c') && !ions.includes('z')) return 'hcd';
  return inferFragmentation(analyte, spectrum, options);
}

/** Of several possible charges, the precursor m/z picks one; failing that, the highest holds all. */
function chargeOf({ spectrum: { charges, precursorMz }, psm }: Identification): number | undefined {
  const sign = charges.some((charge) => charge < 0) ? -1 : Math.sign(psm?.charge ?? 1);
  if (psm?.charge !== undefined) return sign * Math.abs(psm.charge);
  if (charges.length === 0 || (charges.length > 1 && sign > 0 && precursorMz)) return undefined;
  return sign * Math.max(...charges.map(Math.abs));
}

export function explain(
  identification: Identification,
  reading: PeptideReading,
  flags: AnnotateFlags,
): Explanation {
  const { spectrum } = identification;
  const { precursorMz } = spectrum;
  const options: AnnotateOptions = {
    tolerance: flags.tolerance,
    toleranceUnit: flags.toleranceUnit,
    charge: chargeOf(identification),
    precursorMz,
    ionTypes: flags.ions,
    maxCharge: flags.maxCharge,
    losses: flags.losses,
    isotopes: flags.isotopes,
  };
  const fragmentation = fragmentationOf(identification, reading.analyte, options, flags);
  const annotated = annotateSpectrum(reading.analyte, spectrum, { ...options, fragmentation });

  const warnings = [...reading.warnings];
  if (spectrum.profile)
    warnings.push('Profile points were taken as peaks. Centroid the file first.');
  const [precursor, other] = annotated.prediction.precursors;
  if (precursor?.isChargeAssumed) warnings.push('No charge is given; one was assumed.');
  const charge = precursor && !other && !precursor.isChargeAssumed ? precursor.charge : null;
  let precursorErrorPpm = null;
  if (precursor && charge !== null && precursorMz !== undefined) {
    const { molecule } = precursor;
    const expectedMz = weighPrecursor(
      molecule,
      molecule.ion.charge === null ? charge : undefined,
    ).mz;
    precursorErrorPpm = (precursorMz / expectedMz - 1) * 1e6;
    if (Math.abs((precursorMz - expectedMz) * charge) > MAX_PRECURSOR_OFFSET_DA) {
      warnings.push('The precursor does not have the mass of the peptide. Is --fixed needed?');
    }
  }
  return {
    proforma: reading.proforma,
    annotated,
    fragmentation,
    charge,
    precursorErrorPpm,
    warnings,
  };
}
