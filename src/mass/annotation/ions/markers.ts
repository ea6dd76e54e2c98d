import { calculateIon } from '../../fragments/calculate.js';
import { parseAnnotation } from '../../mzpaf/parse.js';
import type { Annotation, IsotopeShift } from '../../mzpaf/types.js';
import type { IonType } from '../types.js';
import { adductsOf } from './charges.js';
import type { Fragment } from './fragment.js';
import type { Precursor } from './precursor.js';

/** What a fragment needs in order to stand for one finished label. */
export type FixedIon = Pick<Fragment, 'stem' | 'massDa' | 'states' | 'usualCharge'>;

export function fixedIon(annotation: Annotation, mz: number): FixedIon {
  const { charge, adducts } = annotation;
  return {
    stem: annotation,
    massDa: mz * Math.abs(charge),
    states: [{ charge, adducts, carriersDa: 0, cost: 0 }],
    usualCharge: Math.abs(charge),
  };
}

/** The same label as a deprotonated ion, unless it names its own carriers. */
export function asAnion(annotation: Annotation): Annotation {
  if (annotation.adducts.length > 0) return annotation;
  const charge = -Math.abs(annotation.charge);
  return { ...annotation, charge, adducts: adductsOf([], charge) };
}

/** Every spectrum of a file asks for the same few dozen markers. */
const MAX_REMEMBERED = 2000;
const remembered = new Map<string, FixedIon>();

/** Adds a small, singly charged ion whose label gives its m/z with no need of the sequence. */
export function addMarker(
  precursor: Precursor,
  type: IonType,
  label: string,
  cost: number,
  chainIndex = 0,
): void {
  const { charge, firstChain, molecule } = precursor;
  const reference = firstChain === null ? '' : `${firstChain + chainIndex}@`;
  const key = reference + label + (charge < 0 ? '^-1' : '');
  const isLabelled = molecule.labels.size > 0;
  let ion = isLabelled ? undefined : remembered.get(key);
  if (!ion) {
    const parsed = parseAnnotation(key);
    const plain = charge < 0 ? asAnion(parsed) : parsed;
    const annotation = { ...plain, isotopes: globalLabelsOf(plain, precursor) };
    ion = fixedIon(annotation, calculateIon(annotation).mz);
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    if (!isLabelled) remembered.set(key, ion);
  }
  const { stem, massDa, states, usualCharge } = ion;
  precursor.add({ type, cost, stem, massDa, states, usualCharge });
}

/** A marker's label does not refer to the analyte, so it must spell out `<15N>` itself. */
function globalLabelsOf(annotation: Annotation, { molecule }: Precursor): IsotopeShift[] {
  if (molecule.labels.size === 0) return [];
  const composition = calculateIon(annotation).composition();
  return Array.from(molecule.labels, ([symbol, isotope]) => {
    const addedProton = symbol === 'H' && annotation.charge > 0 ? 1 : 0;
    return { isotope, count: (composition?.get(symbol) ?? 0) - addedProton };
  }).filter(({ count }) => count > 0);
}
