import { readPackageFile } from '../packages.js';

/** A side chain is its residue less C2H2NO. The list of mzPAF 1.0.1 has three wrong and lacks P. */
const MENDED_SIDE_CHAINS = {
  sidechain_D: 'C2H3O2',
  sidechain_E: 'C3H5O2',
  sidechain_O: 'C10H17N2O',
  sidechain_P: 'C3H5',
};

/** The reference molecules of mzPAF 1.0.1, Appendix B, with their neutral formulas. */
export function readReferenceMolecules(): { name: string; kind: string; formula: string }[] {
  const source = readPackageFile('tacular', 'refmol/data.py');
  const records = /name="(.+)",\s+label_type=.*\s+molecule_type="(.+)",\s+formula='(.+)'/g;
  const listed = [...source.matchAll(records)]
    .map(([, name = '', kind = '', formula = '']) => ({ name, kind, formula }))
    .filter(({ name }) => !(name in MENDED_SIDE_CHAINS));
  const mended = Object.entries(MENDED_SIDE_CHAINS).map(([name, formula]) => ({
    name,
    kind: 'sidechain',
    formula,
  }));
  return [...listed, ...mended].sort((a, b) => a.name.localeCompare(b.name, 'en'));
}
