import type { Position } from '../structure.js';

/** One ATOM or HETATM record of a PDB file, or one `_atom_site` row of an mmCIF file. */
export interface AtomSite extends Position {
  readonly line: number;
  readonly hetero: boolean;
  readonly name: string;
  /** The name as it stands in PDB columns 13-16, where its alignment has a meaning. */
  readonly nameColumns?: string;
  readonly alternate: string;
  readonly residueName: string;
  readonly chain: string;
  readonly number: string;
  readonly insertionCode: string;
  readonly segment: string;
  readonly occupancy: number | undefined;
  readonly bFactor: number;
  /** As written: it may be blank or wrong. */
  readonly symbol: string;
  readonly formalCharge: number;
  readonly startsChain: boolean;
}

/** A residue's place in its chain. The name is left out: conformers may differ in it. */
export function placeOf({ chain, number, insertionCode }: AtomSite): string {
  return `${chain} ${number} ${insertionCode}`;
}

export function inSameResidue(a: AtomSite, b: AtomSite): boolean {
  return (
    a.number === b.number &&
    a.residueName === b.residueName &&
    a.chain === b.chain &&
    a.insertionCode === b.insertionCode &&
    a.segment === b.segment
  );
}
