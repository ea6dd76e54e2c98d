import { findByName } from '../vocabulary/lookup.js';
import { searchNames } from '../vocabulary/name-search.js';
import { splitSites } from '../vocabulary/sites.js';

/** Unimod's names for the codes of MaxQuant, Skyline and NIST. `code site` holds on that site only. */
const CODES = new Map(
  Object.entries({
    Acetyl: ['ac', '1ac'],
    Amidated: ['am', 'ami'],
    Carbamidomethyl: ['cam', 'cm C', 'ca C'],
    Deamidated: ['de N', 'de Q', 'dea', 'ci R'],
    Dimethyl: ['di K', 'di R', '2me'],
    GG: ['gl K', 'gly', 'glygly'],
    'Gln->pyro-Glu': ['gl Q', 'pgq', 'pyro-glu Q'],
    'Glu->pyro-Glu': ['gl E', 'pge', 'pyro-glu E'],
    'Label:13C(6)': ['lys6', 'arg6'],
    'Label:13C(6)15N(2)': ['lys8'],
    'Label:13C(6)15N(4)': ['arg10'],
    'Label:2H(4)': ['lys4'],
    Methyl: ['me', '1me'],
    Oxidation: ['ox', 'oxi', 'o M', 'hy P'],
    Phospho: ['ph', 'pho'],
    Trimethyl: ['tr K', '3me'],
  }).flatMap(([name, codes]) => codes.map((code) => [code, name] as const)),
);

/**
 * Turns another tool's name for a modification into the text of a ProForma tag: `ox` and
 * `Oxidation (M)` into `Oxidation`. A name that it does not know comes back as it is.
 *
 * @param residue The modified residue, or the one at the modified terminus.
 */
export function proFormaName(written: string, residue: string, allowSynonym = true): string {
  const accession = /^unimod: ?(\d+)$/i.exec(written)?.[1];
  if (accession !== undefined) return `UNIMOD:${accession}`;
  const whole = findByName(written, 'UNIMOD');
  if (whole) return whole.name;
  const name = splitSites(written)?.name ?? written;
  const code = name.toLowerCase();
  const known =
    findByName(name, 'UNIMOD')?.name ?? CODES.get(`${code} ${residue}`) ?? CODES.get(code);
  return known ?? (allowSynonym || name !== written ? soleSynonym(name) : undefined) ?? written;
}

function soleSynonym(name: string): string | undefined {
  // The larger kits of a family have the mass of the one that Unimod lists.
  if (/^TMT1[01](?:plex)?$/i.test(name)) return 'TMT6plex';
  if (/^TMT(?:pro)?1[68](?:plex)?$/i.test(name)) return 'TMTpro';
  const [first, second] = searchNames(name, ['UNIMOD']).filter(({ match }) => match === 'synonym');
  return second ? undefined : first?.entry.name;
}

/** The terminus that a name such as `Acetyl (Protein N-term)` confines itself to. */
export function terminusOf(written: string): string | undefined {
  const [site, other] = splitSites(written)?.sites ?? [];
  return other === undefined && site?.endsWith('-term') ? site : undefined;
}
