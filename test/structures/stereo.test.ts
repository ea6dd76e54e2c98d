import { expect, it } from 'vitest';
import { findStereoChanges } from '../../src/structures/stereo.js';
import { molecule } from './samples.js';

const methane = (second: string) =>
  molecule(`C 0 0 0; H .63 .63 .63; ${second}; Cl -1.02 1.02 -1.02; Br 1.12 -1.12 -1.12`);
const mirrored = (atoms: ReturnType<typeof molecule>) =>
  atoms.map((atom) => ({ ...atom, x: -atom.x }));

it('tells the enantiomers of CHFClBr apart, but not a turned copy', () => {
  const chiral = methane('F -.78 -.78 .78');
  expect(findStereoChanges(chiral, mirrored(chiral))).toEqual(['C1']);
  const turned = chiral.map((atom) => ({ ...atom, x: -atom.x, y: -atom.y }));
  expect(findStereoChanges(chiral, turned)).toEqual([]);
});

it('takes the mirror image of CH2ClBr for the same molecule', () => {
  const achiral = methane('H -.63 -.63 .63');
  expect(findStereoChanges(achiral, mirrored(achiral))).toEqual([]);
});

it('tells cis- from trans-difluoroethene, but not the hydrogens of fluoroethene', () => {
  const ethene = (rest: string) =>
    molecule(`C 0 0 0; C 1.33 0 0; F -.7 1.15 0; H -.55 -.93 0; ${rest}`);
  const cis = ethene('F 2.03 1.15 0; H 1.88 -.93 0');
  const trans = ethene('F 2.03 -1.15 0; H 1.88 .93 0');
  expect(findStereoChanges(cis, trans)).toEqual(['C1-C2']);
  const one = ethene('H 1.88 .93 0; H 1.88 -.93 0');
  const other = ethene('H 1.88 -.93 0; H 1.88 .93 0');
  expect(findStereoChanges(one, other)).toEqual([]);
});
