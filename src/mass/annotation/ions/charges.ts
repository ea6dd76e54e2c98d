import { massOfParts, PROTON_MASS_DA } from '../../chemistry/moiety.js';
import { invalidInput } from '../../errors.js';
import { partsOfCarriers } from '../../fragments/modifiers.js';
import type { Molecule } from '../../fragments/molecule.js';
import { statedCharge } from '../../fragments/precursor.js';
import { type Adduct, NONE } from '../../mzpaf/types.js';
import type { ChargeCarrier } from '../../proforma/types.js';
import type { AnnotateOptions } from '../types.js';
import type { ChargeState } from './fragment.js';

const MAX_CHARGE = 200;
const MAX_CARRIER_SETS = 64;
const MAX_ASSUMED_CHARGE = 4;
/** An instrument may select an isotope peak a few daltons above the monoisotopic one. */
const PRECURSOR_SLACK_DA = 5;
const ADDUCT_COST = 0.3;
const PRECURSOR = { kind: 'precursor' } as const;

export interface PrecursorCharge {
  readonly charge: number;
  /** Nothing gave the charge, so it is a guess from the basic residues. */
  readonly isAssumed: boolean;
}

export function chargeOf(
  molecule: Molecule,
  massDa: number,
  { charge: given, precursorMz }: AnnotateOptions,
): PrecursorCharge {
  const charge = statedCharge(molecule) ?? given ?? chargeAt(massDa, precursorMz);
  if (charge === undefined) return { charge: assumedCharge(molecule), isAssumed: true };
  if (Number.isInteger(charge) && charge !== 0 && Math.abs(charge) <= MAX_CHARGE) {
    return { charge, isAssumed: false };
  }
  throw invalidInput(
    `The precursor's charge must be a whole number other than 0 within ±${MAX_CHARGE}: ${charge}.`,
  );
}

function chargeAt(massDa: number, precursorMz: number | undefined): number | undefined {
  if (precursorMz === undefined) return undefined;
  const massPerChargeDa = precursorMz - PROTON_MASS_DA;
  const charge = Math.round(massDa / massPerChargeDa);
  const fits = Math.abs(charge * massPerChargeDa - massDa) <= PRECURSOR_SLACK_DA;
  return fits && charge >= 1 && charge <= MAX_CHARGE ? charge : undefined;
}

function assumedCharge({ chains }: Molecule): number {
  const letters = chains.map(({ peptidoform }) => peptidoform.sequence).join('');
  const basicSites = chains.length + letters.replace(/[^HKR]/g, '').length;
  return Math.min(Math.max(basicSites, 2), MAX_ASSUMED_CHARGE);
}

/**
 * Entry n lists the ways to carry a charge of size n + 1. Anions are written `[M-H]`, as mzPAF has
 * no other way to show a negative charge (1.0.1 §4.8).
 */
export function chargeStatesOf(molecule: Molecule, precursorCharge: number): ChargeState[][] {
  const sets = carrierSets(molecule.ion.carriers);
  const sign = Math.sign(precursorCharge);
  const states: ChargeState[][] = [];
  for (let size = 1; size <= Math.abs(precursorCharge); size++) {
    const charge = sign * size;
    states.push(
      sets.map((carriers) => {
        const adducts = adductsOf(carriers, charge);
        const parts = partsOfCarriers({ ion: PRECURSOR, adducts, charge }, molecule.labels);
        const cost = carriers.length > 0 ? ADDUCT_COST : 0;
        return { charge, adducts, carriersDa: massOfParts(parts, 'monoisotopic'), cost };
      }),
    );
  }
  return states;
}

/** Protons make up what the other carriers leave of the charge. */
export function adductsOf(carriers: readonly ChargeCarrier[], charge: number): readonly Adduct[] {
  if (carriers.length === 0 && charge > 0) return NONE;
  const protons = carriers.reduce((left, one) => left - one.charge * one.count, charge);
  return [...carriers, { formula: 'H', count: protons }]
    .filter(({ count }) => count !== 0)
    .map(({ formula, count }) => ({ formula, count }))
    .sort((a, b) => (a.formula < b.formula ? -1 : 1));
}

/** A fragment may keep any of the precursor's carriers. */
function carrierSets(carriers: readonly ChargeCarrier[]): (readonly ChargeCarrier[])[] {
  let sets: (readonly ChargeCarrier[])[] = [NONE];
  for (const carrier of carriers) {
    if (carrier.formula === 'H') continue;
    const most = Math.abs(carrier.count);
    if (sets.length * (most + 1) > MAX_CARRIER_SETS) {
      throw invalidInput(`The charge carriers can be shared in over ${MAX_CARRIER_SETS} ways.`);
    }
    const shares = Array.from({ length: most }, (_, index) => ({
      ...carrier,
      count: Math.sign(carrier.count) * (index + 1),
    }));
    sets = [...sets, ...shares.flatMap((share) => sets.map((set) => [...set, share]))];
  }
  return sets;
}
