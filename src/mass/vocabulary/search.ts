import { invalidInput } from '../errors.js';
import type { Vocabulary, VocabularyEntry } from './entry.js';
import { findByAccession } from './lookup.js';
import { occursAt, roundingOf, searchMass } from './mass-search.js';
import { searchNames, type NameMatch } from './name-search.js';
import { splitSites } from './sites.js';

export interface ModificationQuery {
  /** A name, a synonym, a part of either, an accession, or a mass written as text. */
  readonly text?: string | undefined;
  readonly massDa?: number | undefined;
  /** By default 0.01 Da, or the rounding of the mass if that is more. */
  readonly tolerance?: { readonly value: number; readonly unit: 'da' | 'ppm' } | undefined;
  /** Residue letters, `N-term` or `C-term`: an entry must be listed on one of them. */
  readonly sites?: readonly string[] | undefined;
  readonly vocabularies?: readonly Vocabulary[] | undefined;
}

export interface ModificationMatch {
  readonly entry: VocabularyEntry;
  readonly match: NameMatch['match'] | 'accession' | 'mass';
}

export interface ModificationSearch {
  /** Best first. */
  readonly matches: readonly ModificationMatch[];
  /** The mass that was searched for, if any. */
  readonly window: { readonly massDa: number; readonly toleranceDa: number } | undefined;
}

const DEFAULT_VOCABULARIES: readonly Vocabulary[] = ['UNIMOD', 'MOD', 'XLMOD'];
const DEFAULT_TOLERANCE_DA = 0.01;
const MASS = /^[+-]?(?:\d+\.?\d*|\.\d+)$/;
const ACCESSIONS: readonly (readonly [Vocabulary, RegExp])[] = [
  ['UNIMOD', /^(?:U|UNIMOD)[:_ ] *(\d+)$/i],
  ['MOD', /^(?:M|MOD|PSI-?MOD)[:_ ] *(\d+)$/i],
  ['XLMOD', /^(?:X|XL-?MOD)[:_ ] *(\d+)$/i],
  ['RESID', /^(?:(?:R|RESID)[:_ ] *)?(AA\d{4})$/i],
  ['GNO', /^(?:(?:G|GNO)[:_ ] *)?(G\d{5}[A-Z]{2})$/i],
];

export function searchModifications(query: ModificationQuery): ModificationSearch {
  const text = query.text
    ?.trim()
    .replace(/^[−–]/, '-')
    .replace(/(?<=\d) *Da$/i, '');
  const textIsMass = query.massDa === undefined && text !== undefined && MASS.test(text);
  const window = massWindow(textIsMass ? text : query.massDa?.toString(), query.tolerance);
  const vocabularies = [...new Set(query.vocabularies ?? DEFAULT_VOCABULARIES)];
  const byMass = window && vocabularies.flatMap((vocabulary) => searchMass(window, vocabulary));

  let matches: ModificationMatch[];
  if (text !== undefined && !textIsMass) {
    const inWindow = byMass && new Set(byMass);
    matches = searchText(text, vocabularies).filter(({ entry }) => inWindow?.has(entry) ?? true);
  } else if (byMass) {
    // A bare whole number may be a nominal mass or Unimod's record number.
    const numbered = /^\d+$/.test(text ?? '') ? searchText(`UNIMOD:${text}`, vocabularies) : [];
    matches = [...numbered, ...byMass.map((entry) => ({ entry, match: 'mass' as const }))];
  } else {
    throw invalidInput('Give a query, a mass or both.');
  }
  const { sites } = query;
  if (sites) matches = matches.filter(({ entry }) => sites.some((site) => occursAt(entry, site)));
  return { matches, window };
}

function massWindow(mass: string | undefined, tolerance: ModificationQuery['tolerance']) {
  if (mass === undefined) return undefined;
  const massDa = Number(mass);
  const roundingDa = roundingOf(mass);
  if (!tolerance) {
    return { massDa, roundingDa, toleranceDa: Math.max(DEFAULT_TOLERANCE_DA, roundingDa) };
  }
  const scale = tolerance.unit === 'ppm' ? Math.abs(massDa) * 1e-6 : 1;
  return { massDa, roundingDa, toleranceDa: tolerance.value * scale };
}

function searchText(text: string, vocabularies: readonly Vocabulary[]): ModificationMatch[] {
  for (const [vocabulary, pattern] of ACCESSIONS) {
    const id = pattern.exec(text)?.[1];
    if (id === undefined) continue;
    const entry = findByAccession(vocabulary, id);
    return entry ? [{ entry, match: 'accession' }] : [];
  }
  const named = text.includes(' (') ? splitSites(text) : undefined;
  return searchNames(named?.name ?? text, vocabularies);
}
