import { invalidInput } from '../../errors.js';
import { siteName } from '../../fragments/chain.js';
import type { Analyte, Molecule } from '../../fragments/molecule.js';
import { placementsOf } from '../../fragments/placements.js';
import type { ProForma } from '../../proforma/types.js';
import { occursAt } from '../../vocabulary/mass-search.js';
import { isUsualAt } from '../../vocabulary/usual.js';
import { type Decoration, decorationsOf } from '../ions/decorations.js';

/** Placements times residues: each placement is fragmented and matched in full. */
const MAX_WORK = 200_000;

const residuesOf = ({ chains }: Molecule) =>
  chains.reduce((sum, { peptidoform }) => sum + peptidoform.sequence.length, 0);

/** The placements to score, each on the residues where its modification is likely. */
export function candidatesOf(analyte: Analyte): ProForma[] {
  const [molecule] = analyte;
  if (analyte.length > 1) {
    throw invalidInput('Sites are scored for one molecule at a time. Leave out the others.');
  }
  if (molecule.attachments.floating.every(({ kind }) => kind === 'residue')) {
    throw invalidInput(
      'No modification has an uncertain site. Write it as [Phospho]?PEPTSIDE, as the range ' +
        'PEP(TS)[Phospho]IDE, or as the group PEPT[Phospho#g1]S[#g1]IDE.',
    );
  }
  const open = new Map(
    decorationsOf(molecule).map((decoration) => {
      const names = decoration.sites.map((site) => siteName(molecule.chains, site));
      return [decoration.modification, likelyResidues(decoration, names)];
    }),
  );
  const placements = placementsOf(molecule, {
    accepts: (modification, residue) => open.get(modification)?.has(residue) ?? true,
  });
  if (placements.length === 0) {
    throw invalidInput(
      'The modifications do not all fit on their usual residues. Name others, as in ' +
        '[Phospho|Position:S,H]?.',
    );
  }
  const residues = residuesOf(molecule);
  if (placements.length * residues <= MAX_WORK) return placements;
  throw invalidInput(
    `${placements.length} placements of ${residues} residues are too many: their product may be ` +
      `${MAX_WORK}. Narrow them with a range, a site group or Position.`,
  );
}

/** Whether the best placement can also be tried with each modification on every other site. */
export function canTryNeighbours(molecule: Molecule): boolean {
  const copies = molecule.attachments.floating.reduce((sum, { count }) => sum + count, 0);
  return copies * residuesOf(molecule) ** 2 <= MAX_WORK;
}

/** The narrowest choice with room for every copy: routine residues, Unimod's, or else all. */
function likelyResidues({ entry, glycan, copies }: Decoration, names: string[]): Set<string> {
  const isRoutine = (name: string) => {
    if (glycan) return 'NST'.includes(name);
    // Phosphohistidine does not survive the acid of a routine preparation.
    return entry !== undefined && isUsualAt(entry, name) && `${entry.name} ${name}` !== 'Phospho H';
  };
  const isListed = (name: string) => entry !== undefined && occursAt(entry, name);
  const choices = [names.filter(isRoutine), names.filter(isListed)];
  return new Set(choices.find((choice) => choice.length >= copies) ?? names);
}
