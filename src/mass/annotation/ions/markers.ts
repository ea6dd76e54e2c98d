import { BoundedMap } from '../../bounded-map.js';
import { type Composition, symbolOf } from '../../chemistry/composition.js';
import type { IsotopeLabels } from '../../chemistry/moiety.js';
import { calculateIon } from '../../fragments/calculate.js';
import { ImpossibleIonError } from '../../fragments/weigh-ion.js';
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

/** A small, singly charged ion whose label gives its m/z with no need of the sequence. */
export interface Marker {
  readonly type: IonType;
  readonly label: string;
  readonly cost: number;
  readonly chainIndex?: number;
  /** How many atoms a label on its residue replaces, by isotope: 6 of `13C`. */
  readonly heavyAtoms?: Composition | undefined;
}

/** Every spectrum of a file asks for the same few dozen markers. */
const MAX_REMEMBERED = 2000;
const remembered = new BoundedMap<string, FixedIon | null>(MAX_REMEMBERED);

export function addMarker(precursor: Precursor, marker: Marker): void {
  const { charge, firstChain, molecule } = precursor;
  const { type, label, cost, chainIndex = 0 } = marker;
  const reference = firstChain === null ? '' : `${firstChain + chainIndex}@`;
  const text = reference + label + (charge < 0 ? '^-1' : '');
  const heavyAtoms = molecule.labels.size > 0 ? allHeavy(molecule.labels) : marker.heavyAtoms;
  const key = heavyAtoms ? `${text} ${[...heavyAtoms].join()}` : text;
  let ion = remembered.get(key);
  if (ion === undefined) {
    ion = weighMarker(text, heavyAtoms);
    remembered.set(key, ion);
  }
  if (!ion) return;
  const { stem, massDa, states, usualCharge } = ion;
  precursor.add({ type, cost, stem, massDa, states, usualCharge });
}

function allHeavy(labels: IsotopeLabels): Composition {
  return new Map(Array.from(labels.values(), (isotope) => [isotope, Infinity]));
}

/** Null if a modification leaves too few atoms for it. */
function weighMarker(text: string, heavyAtoms: Composition | undefined): FixedIon | null {
  const parsed = parseAnnotation(text);
  const light = parsed.charge < 0 ? asAnion(parsed) : parsed;
  try {
    const annotation = heavyAtoms ? { ...light, isotopes: shiftsOf(light, heavyAtoms) } : light;
    return fixedIon(annotation, calculateIon(annotation).mz);
  } catch (error) {
    if (error instanceof ImpossibleIonError) return null;
    throw error;
  }
}

/** A marker's label does not refer to the analyte, so it spells out the heavy atoms that it keeps. */
function shiftsOf(light: Annotation, heavyAtoms: Composition): IsotopeShift[] {
  const atoms = calculateIon(light).composition();
  return Array.from(heavyAtoms, ([isotope, most]) => {
    const symbol = symbolOf(isotope);
    const addedProton = symbol === 'H' && light.charge > 0 ? 1 : 0;
    return { isotope, count: Math.min((atoms?.get(symbol) ?? 0) - addedProton, most) };
  }).filter(({ count }) => count > 0);
}
