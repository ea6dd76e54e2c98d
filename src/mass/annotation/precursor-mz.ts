import { ISOTOPE_SPACING_DA } from '../fragments/modifiers.js';
import type { Molecule } from '../fragments/molecule.js';
import { weighPrecursor } from '../fragments/precursor.js';

interface ChargedMolecule {
  readonly molecule: Molecule;
  readonly charge: number;
}

/** The isotope peaks that an instrument may report as the precursor, and how exactly. */
const SELECTED_ISOTOPES = [0, 1, 2, 3, -1];
const LEAST_SLACK_MZ = 0.02;

/** The precursor's m/z, with the carriers of its text if that states the charge. */
export function precursorMzOf({ molecule, charge }: ChargedMolecule): number {
  return weighPrecursor(molecule, molecule.ion.charge === null ? charge : undefined).mz;
}

/** Whether an instrument that selected this molecule may have reported that m/z. */
export function fitsPrecursorMz(ion: ChargedMolecule, observedMz: number, reachMz = 0): boolean {
  const offset = observedMz - precursorMzOf(ion);
  const spacing = ISOTOPE_SPACING_DA / Math.abs(ion.charge);
  const slack = Math.max(reachMz, LEAST_SLACK_MZ);
  return SELECTED_ISOTOPES.some((count) => Math.abs(offset - count * spacing) <= slack);
}
