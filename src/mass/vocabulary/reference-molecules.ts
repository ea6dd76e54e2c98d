import rows from '../../../data/tables/reference-molecules.json' with { type: 'json' };

/** An entry of mzPAF 1.0.1, Appendix B. */
export interface ReferenceMolecule {
  readonly name: string;
  /** `reporter`, `reporter+balance`, `sidechain` or `nucleobase`. */
  readonly kind: string;
  /** Of the neutral molecule, in ProForma's spelling. */
  readonly formula: string;
}

const molecules = new Map(
  rows.map((row) => {
    const [name = '', kind = '', formula = ''] = row.split('\t');
    return [name.toLowerCase(), { name, kind, formula }];
  }),
);

/** Matches in any letter case. */
export function findReferenceMolecule(name: string): ReferenceMolecule | undefined {
  return molecules.get(name.toLowerCase());
}
