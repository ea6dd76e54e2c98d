import { type Random, times } from './random.js';

const RESIDUES = 'ACDEFGHIKLMNPQRSTVWY';
const MODIFIED = ['M[Oxidation]', 'C[Carbamidomethyl]', 'S[Phospho]', 'K[Acetyl]', 'N[Deamidated]'];
/** A 15-mer has two modifications. */
const RESIDUES_PER_MODIFICATION = 7;

/** The length of the peptides whose length is not the size that is measured. */
export const USUAL_LENGTH = 15;

export function plainSequence(random: Random, length: number): string {
  return times(length, () => random.oneOf(RESIDUES)).join('');
}

export function modifiedPeptide(random: Random, length = USUAL_LENGTH): string {
  const isModified = (index: number) => index % RESIDUES_PER_MODIFICATION === 3;
  const residue = (index: number) => random.oneOf(isModified(index) ? MODIFIED : RESIDUES);
  return times(length, residue).join('');
}

/** A b or y ion of a peptide of the usual length. */
export function backboneIon(random: Random): string {
  return random.oneOf('by') + random.integer(3, USUAL_LENGTH - 1);
}

/** Such an ion, in half the cases with a loss, and in half with two charges. */
export function ionLabel(random: Random): string {
  return backboneIon(random) + random.oneOf(['', '', '-H2O', '-NH3']) + random.oneOf(['', '^2']);
}

/** A peak's label as spectral libraries have them: mostly b and y ions, each with its error. */
export function peakLabel(random: Random): string {
  const others = [`m${random.integer(2, 5)}:${random.integer(6, 9)}`, 'IY', 'p-H2O^2', 'y7+i'];
  const ion = random.integer(1, 5) === 1 ? random.oneOf(others) : ionLabel(random);
  return `${ion}/${random.oneOf(['', '-'])}${random.integer(0, 19)}.${random.integer(1, 9)}ppm`;
}
