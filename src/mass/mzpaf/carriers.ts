import { NO_ATOMS, withoutIsotopes } from '../chemistry/composition.js';
import { writeFormula } from '../chemistry/formula.js';
import { moietyOfFormula } from '../chemistry/moiety.js';
import { ChemistryError } from '../errors.js';
import type { Adduct } from './types.js';

/** Carriers are ions (mzPAF 1.0.1 §4.4.10), so HCOO is formate. Keyed as `writeFormula` writes. */
const UNIT_CHARGES = new Map<string, number>([
  ...['H', 'Li', 'Na', 'K', 'Rb', 'Cs', 'Ag', 'H4N'].map((key) => [key, 1] as const),
  ...['Mg', 'Ca'].map((key) => [key, 2] as const),
  ...['F', 'Cl', 'Br', 'I', 'CHO2', 'C2H3O2', 'e'].map((key) => [key, -1] as const),
  ...['H2O', 'H3N', 'CO2'].map((key) => [key, 0] as const),
]);

/** The charge that the adducts add up to; null if there are none, or one's charge is not known. */
export function chargeOfAdducts(adducts: readonly Adduct[]): number | null {
  if (adducts.length === 0) return null;
  let total = 0;
  for (const { formula, count } of adducts) {
    const charge = UNIT_CHARGES.get(formula) ?? chargeByElements(formula);
    if (charge === undefined) return null;
    total += count * charge;
  }
  return total;
}

/** Ignores isotopes and the order of atoms: `[15N1]H4` is ammonium, `[2H2]` two deuterons. */
function chargeByElements(formula: string): number | undefined {
  try {
    const elements = withoutIsotopes(moietyOfFormula(formula).composition ?? NO_ATOMS);
    const protons = elements.size === 1 ? elements.get('H') : undefined;
    return protons ?? UNIT_CHARGES.get(writeFormula(elements));
  } catch (error) {
    if (error instanceof ChemistryError) return undefined;
    throw error;
  }
}
