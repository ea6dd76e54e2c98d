import { calculateIon } from '../fragments/calculate.js';
import type { Analyte } from '../fragments/molecule.js';
import { ImpossibleIonError } from '../fragments/weigh-ion.js';
import { type Annotation, annotationOf, isSequenceIon } from '../mzpaf/types.js';
import { tidyLosses } from './ions/variants.js';
import type { Hit } from './match.js';

/** Any ion of a few residues may lack the atoms for what it is to lose. */
const SMALL_DA = 450;
/** Up to here, so may one that has lost a tag or holds an uncertain modification. */
const MEDIUM_DA = 5000;

export function labelOf({ fragment, variant, state, isotope }: Hit, auxiliary = false): Annotation {
  const { stem, type } = fragment;
  const losses = stem.losses.length === 0 ? variant.losses : stem.losses.concat(variant.losses);
  return annotationOf(stem.ion, {
    auxiliary,
    analyteReference: stem.analyteReference,
    losses: type === 'own' ? losses : tidyLosses(losses),
    isotopes: isotope === 0 ? stem.isotopes : [...stem.isotopes, { count: isotope, isotope: null }],
    adducts: state.adducts,
    charge: state.charge,
  });
}

/** Has the calculator count the atoms of an ion, but only where they could run short. */
export function existenceCheck(analyte: Analyte): (ion: Hit) => boolean {
  const isUncertain = analyte.some(({ attachments }) => attachments.floating.length > 0);
  const removesAtoms = analyte.some((molecule) => molecule.removesAtoms);
  return (ion) => {
    const { stem, massDa } = ion.fragment;
    const hasLosses = ion.variant.losses.length > 0;
    const isDoubtful =
      massDa < SMALL_DA
        ? hasLosses || removesAtoms || stem.losses.length > 0 || ion.state.adducts.length > 0
        : massDa < MEDIUM_DA && (stem.losses.length > 0 || (hasLosses && isUncertain));
    if (!isDoubtful || !isSequenceIon(stem.ion)) return true;
    try {
      calculateIon(labelOf(ion), analyte);
      return true;
    } catch (error) {
      if (error instanceof ImpossibleIonError) return false;
      throw error;
    }
  };
}
