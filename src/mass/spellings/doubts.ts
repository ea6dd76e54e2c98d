/** What a spelling leaves out, and so what may make its mass differ from the molecule's. */
import type { Peptidoform, ProForma } from '../proforma/types.js';
import { roundingOf } from '../vocabulary/mass-search.js';
import { modificationsNear, nameWithMass } from './likely-modifications.js';
import type { Spelling } from './spelling.js';

/** Search engines and spectra carry four decimals or more. */
const ROUNDED_DA = roundingOf('0.001');
/** A mass this coarse deserves a warning even when no known modification is near it. */
const COARSE_DA = roundingOf('0.1');

const HIDE_FIXED_MODIFICATIONS: Partial<Record<Spelling, string>> = {
  comet: 'Comet',
  maxquant: 'MaxQuant',
  msfragger: 'MSFragger',
};

export const MIXED_CASE_WARNING =
  'Lower-case letters were read as unmodified residues. Some programs mark modified residues that ' +
  'way, without saying which modification.';

export const NO_HYPHEN_WARNING =
  'The tag before the first residue was put on the N-terminus. If its site is unknown, ' +
  'write "?" after it.';

function chainsOf({ ions }: ProForma): Peptidoform[] {
  return ions.flatMap(({ chains }) => chains);
}

export function hiddenModificationWarnings(proForma: ProForma, spelling: Spelling): string[] {
  const program = HIDE_FIXED_MODIFICATIONS[spelling];
  if (!program) return [];
  const hasBareCysteine = chainsOf(proForma).some(({ sequence, placed }) => {
    const modified = new Set(placed.map(({ site }) => site));
    return [...sequence.matchAll(/C/g)].some(({ index }) => !modified.has(index + 1));
  });
  if (!hasBareCysteine) return [];
  return [
    `${program} leaves fixed modifications out, and C was read as unmodified. ` +
      'Most searches fix Carbamidomethyl@C.',
  ];
}

export function roundedMassWarnings(proForma: ProForma): string[] {
  const warnings = new Set<string>();
  for (const { sequence, placed } of chainsOf(proForma)) {
    for (const { site, modification } of placed) {
      const { text, tags } = modification;
      if (tags.length > 1 || tags[0]?.kind !== 'mass') continue;
      const [number = ''] = /[+-][\d.]+(?:e[+-]?\d+)?/i.exec(text) ?? [];
      const warning = warnIfRounded(number, sitesAt(sequence, site));
      if (warning) warnings.add(warning);
    }
  }
  return [...warnings];
}

/** An end residue stands for its terminus too, since Skyline writes terminal masses there. */
function sitesAt(sequence: string, site: number): string[] {
  const residue = sequence.charAt(site - 1);
  const termini = [
    ...(site <= 1 ? ['N-term'] : []),
    ...(site >= sequence.length ? ['C-term'] : []),
  ];
  if (residue) return [residue, ...termini];
  return site === 0 ? ['N-term'] : ['C-term'];
}

function warnIfRounded(number: string, sites: readonly string[]): string | undefined {
  const roundingDa = roundingOf(number);
  if (roundingDa < ROUNDED_DA) return undefined;
  const { usual, rare } = modificationsNear(Number(number), roundingDa, sites);
  const likely = usual.length > 0 ? usual : rare.slice(0, 3);
  const subject = `${number} on ${sites[0]} looks rounded, and was kept`;
  const [first] = likely;
  if (!first) return roundingDa < COARSE_DA ? undefined : `${subject}.`;
  const errorDa = Number(Math.abs((first.massDa ?? 0) - Number(number)).toPrecision(3));
  const which = likely.length > 1 ? 'the first ' : '';
  return `${subject}. It may be ${likely.map(nameWithMass).join(' or ')}, ${which}${errorDa} Da away.`;
}
