import { ChemistryError, invalidInput, quote } from '../../errors.js';
import { calculateIon } from '../../fragments/calculate.js';
import type { Analyte } from '../../fragments/molecule.js';
import { parseAnnotation } from '../../mzpaf/parse.js';
import { annotationOf } from '../../mzpaf/types.js';
import type { OwnIon } from '../types.js';
import type { FragmentList } from './fragment.js';
import { asAnion, type FixedIon, fixedIon } from './markers.js';
import { ONLY_UNCHANGED } from './variants.js';

/** Whoever names an ion expects it, so it goes before any that we propose. */
const OWN_COST = -2;

export function addOwnIons(
  list: FragmentList,
  ions: readonly OwnIon[],
  analyte: Analyte | undefined,
  isNegative: boolean,
): void {
  const rest = { cost: OWN_COST, variants: ONLY_UNCHANGED, cleavage: null, note: null };
  for (const ion of ions) {
    const forms = typeof ion === 'string' ? labelled(ion, analyte, isNegative) : [named(ion)];
    for (const form of forms) list.add({ type: 'own', ...form, ...rest });
  }
}

function named({ name, mz }: Exclude<OwnIon, string>): FixedIon {
  if (!/^[^{}/,\p{Cc}]+$/u.test(name) || !(mz > 0 && mz < Infinity)) {
    throw invalidInput(
      `The ion ${quote(name)} needs an m/z above 0 and a name without braces, commas or "/".`,
    );
  }
  return fixedIon(annotationOf({ kind: 'named', name }), mz);
}

function labelled(label: string, analyte: Analyte | undefined, isNegative: boolean): FixedIon[] {
  try {
    const written = parseAnnotation(label);
    const charged = isNegative || written.charge < 0 ? asAnion(written) : written;
    const annotation = { ...charged, auxiliary: false, massError: null, confidence: null };
    const { mz, alternatives } = calculateIon(annotation, analyte);
    return [mz, ...alternatives].map((one) => fixedIon(annotation, one));
  } catch (error) {
    if (!(error instanceof ChemistryError)) throw error;
    const remedy =
      error.code === 'unsupported_calculation' ? ' Give it as a name with an m/z.' : '';
    throw new ChemistryError(error.code, `The ion ${quote(label)}: ${error.message}${remedy}`);
  }
}
