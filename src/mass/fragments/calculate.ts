import type { MassType } from '../chemistry/moiety.js';
import { ChemistryError } from '../errors.js';
import { parseAnnotation } from '../mzpaf/parse.js';
import { type Annotation, embeddedSequenceOf, isSequenceIon } from '../mzpaf/types.js';
import { type Analyte, readAnalyte } from './molecule.js';
import { type Resolution, resolveEmbedded, resolveInAnalyte } from './resolve.js';
import { type IonMass, listMz, weighIon } from './weigh-ion.js';

/** Analyte 0 is a contaminant, never the main peptide (mzPAF 1.0.1 §4.1). */
function usesAnalyte({ ion, analyteReference }: Annotation): boolean {
  return isSequenceIon(ion) && analyteReference !== 0;
}

/**
 * The m/z of one label, as in `calculateIon('y3^2', 'PEPTIDE').mz`.
 *
 * @throws ChemistryError
 */
export function calculateIon(
  label: string | Annotation,
  analyte?: string | Analyte,
  massType: MassType = 'monoisotopic',
): IonMass {
  const annotation = typeof label === 'string' ? parseAnnotation(label) : label;
  const { ion, analyteReference } = annotation;
  if (!isSequenceIon(ion)) return weighIon(annotation, null, massType);
  const sequence = embeddedSequenceOf(ion);
  if (analyte === undefined || !usesAnalyte(annotation)) {
    const resolution = sequence === null ? null : resolveEmbedded(ion, sequence);
    return weighResolved(annotation, resolution, massType);
  }
  const molecules = typeof analyte === 'string' ? readAnalyte(analyte) : analyte;
  const resolution = resolveInAnalyte(ion, molecules, analyteReference, sequence);
  return weighResolved(annotation, resolution, massType);
}

/** Weighs a label, and says what it would weigh on any other chain that it might mean. */
export function weighResolved(
  annotation: Annotation,
  resolution: Resolution | null,
  massType: MassType,
): IonMass {
  const mass = weighIon(annotation, resolution?.cut ?? null, massType);
  if (!resolution || resolution.notices.length === 0) return mass;
  const elsewhere = resolution.elsewhere.flatMap(({ reference, cut }) => {
    try {
      const { mz, alternatives } = weighIon(annotation, cut, massType);
      return `With ${reference}@ the m/z is ${listMz([mz, ...alternatives])}.`;
    } catch (error) {
      if (error instanceof ChemistryError) return [];
      throw error;
    }
  });
  return { ...mass, notices: [...resolution.notices, ...elsewhere, ...mass.notices] };
}
