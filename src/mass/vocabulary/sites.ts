const TERMINUS = /(?:(?:protein|peptide|any) ?)?([nc])[- _]?term(?:inus|inal)?/gi;

/**
 * Reads a list of sites as people write it (`M`, `STY`, `K,N-term`, `Protein N-term`) into residue
 * letters, `N-term` and `C-term`. A word such as `Ser` is not a list of residues.
 */
export function readSites(text: string): string[] | undefined {
  const termini = [...text.matchAll(TERMINUS)].map(([, end = '']) => `${end.toUpperCase()}-term`);
  const letters = text.replaceAll(TERMINUS, '').replaceAll(/[\s,;/]/g, '');
  if (!/^(?:[A-Z]*|[a-z])$/.test(letters)) return undefined;
  const sites = [...termini, ...letters.toUpperCase().split('')];
  return sites.length > 0 ? sites : undefined;
}

/** Splits the name that search engines use, `Oxidation (M)`, into the name and its sites. */
export function splitSites(text: string): { name: string; sites: string[] } | undefined {
  const open = text.lastIndexOf('(');
  const sites = open > 0 && text.endsWith(')') ? readSites(text.slice(open + 1, -1)) : undefined;
  return sites && { name: text.slice(0, open).trim(), sites };
}
