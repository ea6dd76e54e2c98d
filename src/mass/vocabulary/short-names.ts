/** The codes of MaxQuant, Skyline and NIST, by Unimod's name. `code residue` holds on that residue. */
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
  }),
);

/** The larger kits of a family have the mass of the one that Unimod lists. */
const KITS = new Map([
  ['TMT6plex', ['tmt10', 'tmt10plex', 'tmt11', 'tmt11plex']],
  ['TMTpro', ['tmt16', 'tmt16plex', 'tmt18', 'tmt18plex', 'tmtpro16plex', 'tmtpro18plex']],
]);

const NAMES = new Map([...CODES].flatMap(([name, codes]) => codes.map((code) => [code, name])));

export function nameOfCode(code: string, residue: string): string | undefined {
  const key = code.toLowerCase();
  return NAMES.get(`${key} ${residue}`) ?? NAMES.get(key);
}

/** What people call a Unimod entry on any residue, beyond the synonyms that Unimod lists. */
export function shortNamesOf(name: string): string[] {
  const codes = CODES.get(name)?.filter((code) => !code.includes(' ')) ?? [];
  return [...codes, ...(KITS.get(name) ?? [])];
}
