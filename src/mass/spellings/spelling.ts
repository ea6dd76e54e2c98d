/** `iupac` is how synthetic peptides are written: `Ac-PEPTIDE-NH2`, `H-Ala-Gly-OH`. */
export type Spelling =
  | 'proforma'
  | 'maxquant'
  | 'spectronaut'
  | 'msfragger'
  | 'comet'
  | 'diann'
  | 'openms'
  | 'skyline'
  | 'sage'
  | 'casanovo'
  | 'peaks'
  | 'iupac';

/** One way to read a text, as ProForma that has not been checked yet. */
export interface Translation {
  readonly proforma: string;
  readonly spelling: Spelling;
  readonly warnings: readonly string[];
}
