import { ChemistryError, type ChemistryErrorCode } from '../errors.js';
import { parseAnnotations } from '../mzpaf/parse.js';
import type { Annotation, MassError } from '../mzpaf/types.js';
import { writeAnnotation } from '../mzpaf/write.js';
import { calculateIon } from './calculate.js';
import { ISOTOPE_SPACING_DA } from './modifiers.js';
import type { Analyte } from './molecule.js';

/**
 * `unchecked`: the label has no mass that can be known, such as a named compound. `unreadable`: it
 * is not mzPAF. `impossible`: the analyte has no such ion. `wrong_mz`: the ion is beyond the
 * tolerance, even allowing for its stated error. `wrong_error`: it is near, but not by that error.
 */
export type LabelStatus =
  | 'ok'
  | 'unchecked'
  | 'unreadable'
  | 'impossible'
  | 'wrong_mz'
  | 'wrong_error';

export interface LabelCheck {
  readonly label: string;
  readonly status: LabelStatus;
  readonly theoreticalMz: number | null;
  /** Empty when all is well. */
  readonly message: string;
}

export interface LabelContext {
  readonly analyte: Analyte | undefined;
  /** mzPAF writes no minus: the precursor gives the polarity (mzPAF 1.0.1 §4.8). */
  readonly negative: boolean;
  readonly tolerance: MassError;
}

const IMPOSSIBLE: readonly ChemistryErrorCode[] = ['invalid_input', 'invalid_result'];

/** Programs differ in their atomic masses, and libraries round the m/z. */
const AGREEMENT_PPM = 1;
/** Libraries that give errors in m/z units keep two decimals or more, and drop trailing zeros. */
const FEWEST_DECIMALS = 2;

function inUnit(differenceMz: number, mz: number, unit: MassError['unit']): number {
  return unit === 'ppm' ? (differenceMz / mz) * 1e6 : differenceMz;
}

function slackOf({ value, unit }: MassError, mz: number): number {
  if (unit === 'ppm') return AGREEMENT_PPM;
  const decimals = String(value).split('.')[1]?.length ?? 0;
  return 10 ** -Math.max(decimals, FEWEST_DECIMALS) + (mz * AGREEMENT_PPM) / 1e6;
}

/**
 * An isotope peak blends 13C with lighter steps such as 15N, so libraries measure its error from
 * anywhere between whole daltons (SpectraST) and mzPAF's 13C mass. This is how much more it may be.
 */
function isotopeLeewayMz({ isotopes, charge }: Annotation): number {
  const steps = isotopes.find(({ isotope }) => isotope === null)?.count ?? 0;
  return (steps * (ISOTOPE_SPACING_DA - 1)) / Math.abs(charge);
}

function describe(error: number, unit: MassError['unit']): string {
  return unit === 'ppm' ? `${error.toFixed(1)} ppm` : `${error.toFixed(4)} m/z`;
}

function compare(
  annotation: Annotation,
  observedMz: number,
  theoreticalMz: number,
  tolerance: MassError,
): Pick<LabelCheck, 'status' | 'message'> {
  const stated = annotation.massError;
  const { unit } = stated ?? tolerance;
  const error = inUnit(observedMz - theoreticalMz, theoreticalMz, unit);
  const slack = stated ? slackOf(stated, observedMz) : tolerance.value;
  const halfLeeway = stated ? inUnit(isotopeLeewayMz(annotation), theoreticalMz, unit) / 2 : 0;
  const agrees = (value: number) =>
    Math.abs(error + halfLeeway - value) <= slack + Math.abs(halfLeeway);
  if (agrees(stated?.value ?? 0)) return { status: 'ok', message: '' };
  const message = `Observed minus theoretical is ${describe(error, unit)}`;
  const statedMz = Math.abs(stated?.value ?? 0) / inUnit(1, theoreticalMz, unit);
  const reachMz = statedMz + tolerance.value / inUnit(1, theoreticalMz, tolerance.unit);
  if (!stated || Math.abs(observedMz - theoreticalMz) > reachMz) {
    return { status: 'wrong_mz', message: `${message}.` };
  }
  const reversed = agrees(-stated.value);
  return {
    status: 'wrong_error',
    message: `${message}${reversed ? ': the sign is reversed' : ''}.`,
  };
}

function checkAnnotation(annotation: Annotation, mz: number, context: LabelContext): LabelCheck {
  const label = writeAnnotation(annotation);
  const charge = context.negative ? -Math.abs(annotation.charge) : annotation.charge;
  try {
    const ion = calculateIon({ ...annotation, charge }, context.analyte);
    const checkAt = (theoreticalMz: number) => ({
      label,
      theoreticalMz,
      ...compare(annotation, mz, theoreticalMz, context.tolerance),
    });
    return ion.alternatives.map(checkAt).find(({ status }) => status === 'ok') ?? checkAt(ion.mz);
  } catch (error) {
    if (!(error instanceof ChemistryError)) throw error;
    const status = IMPOSSIBLE.includes(error.code) ? 'impossible' : 'unchecked';
    return { label, status, theoreticalMz: null, message: error.message };
  }
}

/** Recomputes the labels of one peak. Those that only say "unknown" are left out. */
export function checkPeakLabels(text: string, mz: number, context: LabelContext): LabelCheck[] {
  try {
    return parseAnnotations(text)
      .filter(({ ion }) => ion.kind !== 'unknown')
      .map((annotation) => checkAnnotation(annotation, mz, context));
  } catch (error) {
    if (!(error instanceof ChemistryError)) throw error;
    return [{ label: text, status: 'unreadable', theoreticalMz: null, message: error.message }];
  }
}
