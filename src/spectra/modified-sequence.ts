export interface PlacedModification {
  /** A residue, counted from 0, or a terminus. */
  site: number | 'N-term' | 'C-term';
  /** The text between ProForma's brackets. */
  tag: string;
}

/** ProForma for a bare sequence and a separate list of its modifications. */
export function withModifications(
  sequence: string,
  modifications: readonly PlacedModification[],
): string {
  const tagsAt = (site: PlacedModification['site']) =>
    modifications
      .filter((modification) => modification.site === site)
      .map(({ tag }) => `[${tag}]`)
      .join('');
  const residues = Array.from(sequence, (residue, site) => residue + tagsAt(site)).join('');
  return [tagsAt('N-term'), residues, tagsAt('C-term')].filter((part) => part !== '').join('-');
}
