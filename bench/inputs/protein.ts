import { placeCentre } from '../../src/structures/formats/z-matrix.js';
import { ORIGIN } from '../../src/structures/geometry.js';
import type { Position } from '../../src/structures/structure.js';
import { type Random, times } from './random.js';

/** An atom, three earlier ones (`-` marks the residue before), and Å, angle and dihedral to them. */
type Placement = readonly [string, string, string, string, number, number, number];

const SERINE: Placement[] = [
  ['N', '-C', '-CA', '-N', 1.33, 116, 135],
  ['CA', 'N', '-C', '-CA', 1.46, 122, 180],
  ['C', 'CA', 'N', '-C', 1.52, 111, -139],
  ['O', 'C', 'CA', 'N', 1.23, 121, -45],
  ['H', 'N', 'CA', 'C', 1.01, 119, 41],
  ['HA', 'CA', 'N', 'C', 1.09, 109, 118],
  ['CB', 'CA', 'N', 'C', 1.53, 110, -122],
  ['OG', 'CB', 'CA', 'N', 1.42, 111, 180],
  ['HB2', 'CB', 'CA', 'N', 1.09, 109, 60],
  ['HB3', 'CB', 'CA', 'N', 1.09, 109, -60],
  ['HG', 'OG', 'CB', 'CA', 0.96, 108, 180],
];
const AMMONIUM: Placement[] = [
  ['H1', 'N', 'CA', 'C', 1.01, 109, 60],
  ['H2', 'N', 'CA', 'C', 1.01, 109, 180],
  ['H3', 'N', 'CA', 'C', 1.01, 109, -60],
];
const CARBOXYLATE: Placement[] = [['OXT', 'C', 'CA', 'N', 1.25, 117, 135]];
/** It takes a hydrogen bond from the serine before it. */
const FORMATE: Placement[] = [
  ['O1', '-OG', '-CB', '-CA', 2.7, 108, 180],
  ['C1', 'O1', '-OG', '-CB', 1.26, 120, 180],
  ['O2', 'C1', 'O1', '-OG', 1.26, 128, 180],
  ['H1', 'C1', 'O1', '-OG', 1.1, 116, 0],
];

const STRAND_RESIDUES = 118;
const STRAND_ATOMS = 1300;
const STRAND_SPACING_ANGSTROM = 20;
const JITTER_ANGSTROM = 0.01;

type Residue = Map<string, Position>;

function build(placements: Placement[], before: Residue): Residue {
  const residue: Residue = new Map();
  const find = (name: string) =>
    (name.startsWith('-') ? before.get(name.slice(1)) : residue.get(name)) ?? ORIGIN;
  for (const [name, bonded, angled, twisted, angstrom, angle, dihedral] of placements) {
    const position = placeCentre([
      { centre: find(bonded), value: angstrom },
      { centre: find(angled), value: (angle * Math.PI) / 180 },
      { centre: find(twisted), value: (dihedral * Math.PI) / 180 },
    ]);
    residue.set(name, position ?? ORIGIN);
  }
  return residue;
}

/** An extended strand of serines, roughly along x. */
function buildStrand(): Residue[] {
  let before: Residue = new Map([
    ['N', { x: -1.2, y: 0.8, z: 0 }],
    ['CA', ORIGIN],
    ['C', { x: 1.25, y: 0.85, z: 0 }],
  ]);
  return times(STRAND_RESIDUES, (index) => {
    const first = [...SERINE.filter(([name]) => name !== 'H'), ...AMMONIUM];
    const last = [...SERINE, ...CARBOXYLATE];
    before = build(index === 0 ? first : index === STRAND_RESIDUES - 1 ? last : SERINE, before);
    return before;
  });
}

interface Defects {
  /** The element columns are left blank. */
  withoutElements?: boolean;
  /** Each hydroxyl has two conformers. */
  withAltlocs?: boolean;
}

/** A PDB file of protonated polyserine strands side by side, with one formate, FMT, bound. */
export function proteinPdb(random: Random, atomCount: number, defects: Defects = {}): string {
  const strand = buildStrand();
  const lines: string[] = [];
  const column = (angstrom: number) =>
    (angstrom + random.between(-JITTER_ANGSTROM, JITTER_ANGSTROM)).toFixed(3).padStart(8);

  function write(residue: Residue, name: string, chain: number, number: number): void {
    const record = name === 'SER' ? 'ATOM  ' : 'HETATM';
    const place = `${name} ${String.fromCodePoint(65 + chain)}${String(number).padStart(4)}`;
    for (const [atom, { x, y, z }] of residue) {
      const isSplit = defects.withAltlocs && atom.endsWith('G');
      const conformers = isSplit ? { A: '0.60', B: '0.40' } : { ' ': '1.00' };
      for (const [altloc, occupancy] of Object.entries(conformers)) {
        const serial = String(lines.length + 1).padStart(5);
        const xyz = column(x) + column(y) + column(z + chain * STRAND_SPACING_ANGSTROM);
        const element = (defects.withoutElements ? '' : atom.charAt(0)).padStart(12);
        const label = `${atom.padEnd(3)}${altloc}${place}`;
        lines.push(`${record}${serial}  ${label}    ${xyz}  ${occupancy}  0.00${element}`);
      }
    }
  }

  for (let chain = 0; chain < atomCount / STRAND_ATOMS; chain++) {
    strand.forEach((residue, index) => write(residue, 'SER', chain, index + 1));
    lines.push('TER');
  }
  write(build(FORMATE, random.oneOf(strand.slice(10, -10))), 'FMT', 0, STRAND_RESIDUES + 1);
  return `${lines.join('\n')}\nEND\n`;
}
