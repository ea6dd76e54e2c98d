import { packageFile } from '../../src/package.js';
import { readStructureFile } from '../../src/structures/structure-file.js';
import type { Atom } from '../../src/structures/structure.js';
import type { Rig } from '../rig.js';
import { times } from './random.js';

const FILES = {
  hcn: 'examples/structures/hcn.xyz',
  hnc: 'examples/structures/hnc.xyz',
  hcnSaddleGuess: 'examples/structures/hcn-saddle-guess.xyz',
  claisenReactant: 'bench/inputs/molecules/claisen-reactant.xyz',
  claisenProduct: 'bench/inputs/molecules/claisen-product.xyz',
  claisenSaddleGuess: 'bench/inputs/molecules/claisen-saddle-guess.xyz',
  steroidSaddleGuess: 'bench/inputs/molecules/steroid-saddle-guess.xyz',
};

export type MoleculeName = keyof typeof FILES;

export const CLAISEN_ATOMS = 20;
const JITTER_ANGSTROM = 0.005;
const COPY_SPACING_ANGSTROM = 12;

/** Saves a molecule with every atom moved a little, so that no calculation is ever repeated. */
export async function saveMolecule(rig: Rig, name: MoleculeName, copies = 1): Promise<string> {
  const { atoms } = (await readStructureFile(packageFile(FILES[name]))).frames[0];
  const moved = (angstrom: number) =>
    (angstrom + rig.random.between(-JITTER_ANGSTROM, JITTER_ANGSTROM)).toFixed(6);
  const lineOf = ({ element, x, y, z }: Atom, copy: number) =>
    `${element} ${moved(x + copy * COPY_SPACING_ANGSTROM)} ${moved(y)} ${moved(z)}\n`;
  const lines = times(copies, (copy) => atoms.map((atom) => lineOf(atom, copy))).flat();
  return rig.save(`${name}.xyz`, `${lines.length}\n\n${lines.join('')}`);
}

/** A path over one barrier, with its energies in hartree as the comment lines. */
export function saveTrajectory(rig: Rig, frameCount: number): string {
  const barrierHartree = rig.random.between(0.02, 0.1);
  const frames = times(frameCount, (frame) => {
    const progress = frame / (frameCount - 1);
    const energyHartree = -5.5 + barrierHartree * Math.sin(0.9 * Math.PI * progress) ** 2;
    return `2\n${energyHartree.toFixed(8)}\nH 0 0 0\nH 0 0 ${(0.7 + progress).toFixed(4)}\n`;
  });
  return rig.save('path.xyz', frames.join(''));
}
