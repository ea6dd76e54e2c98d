import { invalidInput } from '../../errors.js';
import type { Adduct, Annotation } from '../../mzpaf/types.js';
import type { Cleavage, PeakMatch } from '../types.js';
import type { Variant } from './variants.js';

/** One way to charge a fragment. */
export interface ChargeState {
  readonly charge: number;
  readonly adducts: readonly Adduct[];
  readonly carriersDa: number;
  readonly cost: number;
}

/**
 * A neutral piece that stands for an ion in each of its variants and charge states. Those stay
 * numbers, since few of them meet a peak and need a label.
 */
export interface Fragment {
  readonly type: PeakMatch['type'];
  /** What the labels of all its ions share. */
  readonly stem: Annotation;
  readonly massDa: number;
  readonly cost: number;
  /** The cheapest first. */
  readonly variants: readonly Variant[];
  readonly states: readonly ChargeState[];
  /** The likeliest size of its charge, not always a whole number. */
  readonly usualCharge: number;
  readonly cleavage: Cleavage | null;
  readonly note: string | null;
}

const MAX_FRAGMENTS = 100_000;
const MAX_IONS = 5_000_000;

/** Gathers fragments, and stops at once when there are too many. */
export class FragmentList {
  readonly fragments: Fragment[] = [];
  private ionCount = 0;

  add(fragment: Fragment): void {
    this.ionCount += fragment.variants.length * fragment.states.length;
    if (this.fragments.push(fragment) <= MAX_FRAGMENTS && this.ionCount <= MAX_IONS) return;
    throw invalidInput(
      `The analyte gives over ${MAX_FRAGMENTS} fragments or ${MAX_IONS} ions. Ask for fewer ion ` +
        'types or a lower fragment charge, leave out losses, or place uncertain modifications.',
    );
  }
}

export function mzOf({ massDa }: Fragment, { shiftDa }: Variant, state: ChargeState): number {
  return (massDa + shiftDa + state.carriersDa) / Math.abs(state.charge);
}
