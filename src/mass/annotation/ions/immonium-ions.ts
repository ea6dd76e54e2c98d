import { letterAt } from '../../fragments/chain.js';
import { requireMoiety, weighModification } from '../../proforma/weigh-modification.js';
import { signed } from '../../spellings/likely-modifications.js';
import { type Decoration, hasHeavyNitrogen } from './decorations.js';
import { heatedLossesOf } from './loss-rules.js';
import { addMarker } from './markers.js';
import type { Precursor } from './precursor.js';

/** The ions beside the immonium ion that also point to a residue. */
const RELATED: Readonly<Record<string, readonly string[]>> = {
  D: ['-H2O'],
  E: ['-H2O'],
  F: ['-NH3', '-CH3N'],
  H: ['+CO', '+2CO', '-CHN', '-NH3'],
  K: ['-NH3', '+CO'],
  M: ['-CH4S', '-C2H5N'],
  N: ['-NH3'],
  Q: ['-NH3', '+CO'],
  R: ['-NH3', '-CH2N2', '-CH5N3', '-CH3N'],
  W: ['-CH3N', '-CHN', '+CO-NH3', '-NH3', '-C2H4N', '+CO'],
  Y: ['-NH3', '-CH3N', '-CH3NO'],
};
const RELATED_COST = 0.7;
/** These letters leave the residue's mass open. */
const WITHOUT_IMMONIUM = 'BXZ';

export function addImmoniumIons(precursor: Precursor): void {
  const cost = precursor.costOf('immonium');
  if (cost === undefined || precursor.charge < 0) return;
  const { molecule, decorations, hasLosses } = precursor;
  const linked = new Set(molecule.attachments.links.flatMap(({ sites }) => sites));
  const bySite = decorationsBySite(decorations);
  const seen = new Set<string>();
  molecule.chains.forEach((chain, chainIndex) => {
    const add = (label: string, related: readonly string[] = []) => {
      if (seen.has(label)) return;
      seen.add(label);
      addMarker(precursor, 'immonium', label, cost, chainIndex);
      for (const loss of hasLosses ? related : []) {
        addMarker(precursor, 'immonium', label + loss, cost + RELATED_COST, chainIndex);
      }
    };
    for (let site = chain.first + 1; site < chain.last; site++) {
      const letter = letterAt(chain, site);
      if (WITHOUT_IMMONIUM.includes(letter) || linked.has(site)) continue;
      const here = bySite.get(site) ?? [];
      const placed = here.filter(({ moiety }) => moiety === null);
      const isShed = (one: Decoration) => leavesWhole(one, letter);
      if (placed.every(isShed)) add(`I${letter}`, RELATED[letter]);
      const uncertain = here.filter((one) => one.moiety !== null && fits(one, letter));
      for (const together of [placed, ...uncertain.map((one) => [...placed, one])]) {
        const tag = tagOf(together, letter);
        if (tag !== null) add(`I${letter}[${tag}]`, lossesOf(together, letter));
      }
    }
  });
}

function decorationsBySite(decorations: readonly Decoration[]): Map<number, Decoration[]> {
  const bySite = new Map<number, Decoration[]>();
  for (const decoration of decorations) {
    for (const site of decoration.sites)
      bySite.set(site, [...(bySite.get(site) ?? []), decoration]);
  }
  return bySite;
}

function fits({ entry }: Decoration, letter: string): boolean {
  return entry?.sites.some(({ residue, common }) => residue === letter && common) ?? false;
}

function leavesWhole({ entry, glycan }: Decoration, letter: string): boolean {
  if (glycan) return true;
  const losses = entry ? heatedLossesOf(entry, letter) : {};
  return 'HPO3' in losses || 'SO3' in losses;
}

/** mzPAF 1.0.1 §4.4.5 allows one tag: a Unimod name, or the mass of all that is there. */
function tagOf(together: readonly Decoration[], letter: string): string | null {
  const [first] = together;
  if (!first || together.some(({ glycan }) => glycan !== null)) return null;
  if (together.length === 1 && first.entry) return first.entry.name;
  let massDa = 0;
  for (const { modification } of together) {
    massDa += requireMoiety(weighModification(modification, letter)).monoisotopicMassDa;
  }
  // A change that takes away more than an amine or water may leave no immonium ion at all.
  return massDa > -19 ? signed(massDa) : null;
}

/** An acylated lysine closes to a ring and loses ammonia; the acetyl form is the known marker. */
function lossesOf([first, second]: readonly Decoration[], letter: string): string[] {
  if (letter !== 'K' || second) return [];
  return [first && hasHeavyNitrogen(first) ? '-[15N1]H3' : '-NH3'];
}
