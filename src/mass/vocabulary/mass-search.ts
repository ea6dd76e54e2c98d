import type { Vocabulary, VocabularyEntry } from './entry.js';
import { tableOf } from './lookup.js';
import { prominence } from './usual.js';

export interface MassQuery {
  readonly massDa: number;
  readonly toleranceDa: number;
  /** Errors up to this size may come from rounding the query, so they do not rank one entry higher. */
  readonly roundingDa: number;
}

/** Half a unit in the last place of a number as it was written: 0.05 for `57.0`. */
export function roundingOf(number: string): number {
  const [, decimals = ''] = /\.(\d*)/.exec(number) ?? [];
  return 0.5 * 10 ** -decimals.length;
}

/** The entries within the tolerance: the closest first, then the most often used. */
export function searchMass(query: MassQuery, vocabulary: Vocabulary): VocabularyEntry[] {
  const errorOf = ({ massDa }: VocabularyEntry) => Math.abs((massDa ?? Infinity) - query.massDa);
  const excessOf = (entry: VocabularyEntry) => Math.max(0, errorOf(entry) - query.roundingDa);
  return tableOf(vocabulary)
    .entries()
    .filter((entry) => errorOf(entry) <= query.toleranceDa + 1e-9)
    .sort(
      (a, b) =>
        excessOf(a) - excessOf(b) || prominence(b) - prominence(a) || errorOf(a) - errorOf(b),
    );
}

/** @param site A residue letter, `N-term` or `C-term`. */
export function occursAt({ sites }: VocabularyEntry, site: string): boolean {
  return site.endsWith('-term')
    ? sites.some(({ residue, position }) => residue === site || position.endsWith(site))
    : sites.some(({ residue }) => residue === site || residue === 'X');
}
