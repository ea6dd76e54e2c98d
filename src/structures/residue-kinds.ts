import type { Atom, Residue } from './structure.js';

const names = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));

/** The twenty, their protonation states in Amber, CHARMM and GROMACS, and the usual caps. */
const AMINO_ACIDS = names(
  `ALA ARG ASN ASP CYS GLN GLU GLY HIS ILE LEU LYS MET PHE PRO SER THR TRP TYR VAL
  HID HIE HIP HSD HSE HSP HISD HISE HISH ASH GLH LYN ARN TYM CYX CYM ASPP GLUP LSN
  MSE SEC PYL HYP SEP TPO PTR KCX ACE NME NMA NHE`,
);
const NUCLEOTIDE = /^[DR]?[ACGTU][35]?$|^DI$/;
const WATERS = names('HOH WAT H2O DOD SOL TIP TIP3 TIP4 TIP5 TP3 T3P T4P SPC OPC');

type ResidueKind = 'amino_acid' | 'nucleotide' | 'water' | 'link_hydrogen' | 'other';

export function residueKind(residueName: string): ResidueKind {
  const name = withoutTerminalPrefix(residueName.toUpperCase());
  if (WATERS.has(name)) return 'water';
  if (AMINO_ACIDS.has(name)) return 'amino_acid';
  if (NUCLEOTIDE.test(name)) return 'nucleotide';
  // pdb2reaction caps each cut bond with a hydrogen in a residue of this name.
  return name === 'LKH' ? 'link_hydrogen' : 'other';
}

/** Amber marks the ends of a chain with a fourth letter: NPRO, CGLU. */
export function withoutTerminalPrefix(name: string): string {
  return /^[NC]...$/.test(name) && AMINO_ACIDS.has(name.slice(1)) ? name.slice(1) : name;
}

/** The indices of each residue's atoms, in file order. Empty for XYZ and Gaussian input. */
export function atomsByResidue(atoms: readonly Atom[]): Map<Residue, number[]> {
  const members = new Map<Residue, number[]>();
  atoms.forEach(({ record }, index) => {
    if (!record) return;
    const indices = members.get(record.residue);
    if (indices) indices.push(index);
    else members.set(record.residue, [index]);
  });
  return members;
}
