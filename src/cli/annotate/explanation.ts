import {
  type AnnotatedSpectrum,
  annotateSpectrum,
  type AnnotateOptions,
  type Fragmentation,
  inferFragmentation,
} from '../../mass/annotation/index.js';
import { precursorMzOf } from '../../mass/annotation/precursor-mz.js';
import { ISOTOPE_SPACING_DA } from '../../mass/fragments/modifiers.js';
import type { Analyte } from '../../mass/fragments/molecule.js';
import type { PeptideReading } from '../../mass/spellings/index.js';
import { chargeIn } from '../../spectra/precursor-charge.js';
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

/** Tables give the charges of anions without their sign. */
function chargeOf({ spectrum, psm }: Identification): number | undefined {
  if (psm?.charge === undefined) return chargeIn(spectrum);
  return spectrum.charges.some((charge) => charge < 0) ? -Math.abs(psm.charge) : psm.charge;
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
    const expectedMz = precursorMzOf(precursor);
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
