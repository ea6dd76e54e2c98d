import { quote } from '../errors.js';
import { weighPrecursor } from '../fragments/precursor.js';
import { conventionOf } from '../fragments/series.js';
import { entryOf } from '../proforma/weigh-modification.js';
import type { AnnotatedSpectrum } from './annotate.js';
import type { Precursor } from './ions/precursor.js';
import { ISOTOPE_SPACING_DA } from './match.js';

/** The isotope peaks that an instrument may report as the precursor, and how exactly. */
const SELECTED_ISOTOPES = [0, 1, 2, 3, -1];
const PRECURSOR_SLACK_MZ = 0.02;
const MAX_WARNINGS_OF_A_KIND = 5;

/** The precursor's m/z, with the carriers of its text if that states the charge. */
export function precursorMzOf({ molecule, charge }: Precursor): number {
  return weighPrecursor(molecule, molecule.ion.charge === null ? charge : undefined).mz;
}

/** What was assumed, and what does not add up. */
export function warningsOf(spectrum: AnnotatedSpectrum): string[] {
  const { precursors } = spectrum.prediction;
  const series = new Set(spectrum.matches.map(([best]) => best?.type));
  const kinds = [
    precursors.flatMap(chargeWarnings),
    precursorWarnings(spectrum),
    precursors.flatMap(recognitionWarnings),
    precursors.flatMap(({ molecule }) => molecule.attachments.cautions.map(({ text }) => text)),
    (['z', 'd'] as const).flatMap((one) => (series.has(one) ? (conventionOf(one) ?? []) : [])),
  ];
  return kinds.flatMap((kind) => [...new Set(kind)].slice(0, MAX_WARNINGS_OF_A_KIND));
}

function chargeWarnings({ charge, isChargeAssumed, options, firstChain }: Precursor): string[] {
  if (isChargeAssumed) {
    return [`The precursor's charge is not known, so ${charge}+ was assumed. Write it as in /2.`];
  }
  const isOverruled = firstChain === null && (options.charge ?? charge) !== charge;
  return isOverruled ? [`The analyte's charge, ${charge}, was used, not ${options.charge}.`] : [];
}

function precursorWarnings({ prediction, options, tolerance }: AnnotatedSpectrum): string[] {
  const { precursorMz } = options;
  const [first] = prediction.precursors;
  if (precursorMz === undefined || !first) return [];
  const slack = Math.max(tolerance.reachAt(precursorMz), PRECURSOR_SLACK_MZ);
  const fits = (precursor: Precursor) => {
    const offset = precursorMz - precursorMzOf(precursor);
    const spacing = ISOTOPE_SPACING_DA / Math.abs(precursor.charge);
    return SELECTED_ISOTOPES.some((count) => Math.abs(offset - count * spacing) <= slack);
  };
  if (prediction.precursors.some(fits)) return [];
  const expectedMz = precursorMzOf(first);
  const gapDa = (precursorMz - expectedMz) * Math.abs(first.charge);
  return [
    `The spectrum's precursor is at m/z ${precursorMz.toFixed(4)}, but the analyte's would be at ` +
      `${expectedMz.toFixed(4)}: ${gapDa.toFixed(3)} Da apart. Check its charge and modifications.`,
  ];
}

function recognitionWarnings({ decorations }: Precursor): string[] {
  return decorations.flatMap(({ modification, entry }) =>
    entry && !entryOf(modification)
      ? [`${quote(modification.text)} was taken for ${entry.name} in choosing losses and markers.`]
      : [],
  );
}
