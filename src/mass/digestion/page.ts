import { Digest, type DigestOptions, type DigestPeptide } from './digest.js';
import type { Protein } from './fasta.js';

export interface PageBounds {
  readonly offset: number;
  readonly maxPeptides: number;
  /** For sequences and protein ids together. A page holds one peptide however long it is. */
  readonly maxCharacters: number;
}

export interface DigestPage {
  /** Over all proteins and pages. */
  readonly total: number;
  readonly peptides: readonly { readonly protein: Protein; readonly peptide: DigestPeptide }[];
}

/** One page of the peptides of several proteins, in the order of the proteins. */
export function digestPage(
  proteins: readonly Protein[],
  options: DigestOptions,
  { offset, maxPeptides, maxCharacters }: PageBounds,
): DigestPage {
  const peptides: { protein: Protein; peptide: DigestPeptide }[] = [];
  let total = 0;
  let characters = 0;
  for (const protein of proteins) {
    const digest = new Digest(protein.sequence, options);
    for (const peptide of digest.peptides(Math.max(0, offset - total))) {
      characters += peptide.sequence.length + (protein.id?.length ?? 0);
      if (peptides.length >= maxPeptides || (characters > maxCharacters && peptides.length > 0))
        break;
      peptides.push({ protein, peptide });
    }
    total += digest.count;
  }
  return { total, peptides };
}
