import type { SpectrumArguments, SpectrumSettings } from '../../../../generated/contracts/types.js';
import {
  type AnnotatedSpectrum,
  type Fragmentation,
  inferFragmentation,
  type AnnotateOptions,
  warningsOf,
} from '../../../mass/annotation/index.js';
import type { Analyte } from '../../../mass/fragments/molecule.js';
import { writeProForma } from '../../../mass/proforma/write.js';
import { chargeIn } from '../../../spectra/precursor-charge.js';
import type { RequestedSpectrum } from './requested-spectrum.js';

const MAX_ECHOED_LENGTH = 1000;

export interface MatchSettings {
  readonly options: AnnotateOptions & { readonly fragmentation: Fragmentation };
  readonly warnings: readonly string[];
}

/** What the request says, else what the file says, else what the peaks show. */
export function matchSettings(
  request: SpectrumArguments,
  spectrum: RequestedSpectrum,
  analyte: Analyte | undefined,
  ionChoices: AnnotateOptions = {},
): MatchSettings {
  const { activation } = spectrum;
  const given = {
    ...ionChoices,
    tolerance: request.tolerance,
    toleranceUnit: request.tolerance_unit,
    charge: request.charge ?? chargeIn(spectrum),
    precursorMz: request.precursor_mz ?? spectrum.precursorMz,
  };
  // Converters write CID for HCD and ETD for EThcD. Only light cannot be told from the peaks.
  const stated = request.fragmentation ?? (activation === 'uvpd' ? activation : undefined);
  const fragmentation = stated ?? (analyte ? inferFragmentation(analyte, spectrum, given) : 'hcd');
  const warnings: string[] = [];
  if (!stated && analyte && fragmentation !== (activation ?? 'hcd')) {
    const claim = activation ? `, though the file says ${activation}` : '';
    warnings.push(`The peaks suggest ${fragmentation}${claim}. Set fragmentation if you know it.`);
  }
  if (spectrum.profile) warnings.push('These are profile points. Centroid them for true counts.');
  if (spectrum.msLevel === 1) warnings.push('This is an MS1 scan, not a spectrum of fragments.');
  return { options: { ...given, fragmentation }, warnings };
}

export function describeSettings(
  analyte: Analyte | undefined,
  annotated: AnnotatedSpectrum,
  { options, warnings }: MatchSettings,
): SpectrumSettings {
  const text = analyte ? writeProForma(analyte[0].proforma) : null;
  const isLong = text !== null && text.length > MAX_ECHOED_LENGTH;
  return {
    analyte: isLong ? `${text.slice(0, MAX_ECHOED_LENGTH)}...` : text,
    fragmentation: options.fragmentation,
    tolerance: annotated.tolerance.value,
    tolerance_unit: annotated.tolerance.unit,
    warnings: [...warnings, ...warningsOf(annotated)],
  };
}
