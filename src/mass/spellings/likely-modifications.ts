import { BoundedMap } from '../bounded-map.js';
import type { VocabularyEntry } from '../vocabulary/entry.js';
import { occursAt, searchMass } from '../vocabulary/mass-search.js';
import { isSubstitution, isUsualAt } from '../vocabulary/usual.js';

/** Search engines differ in the fourth decimal, through truncation and older atomic masses. */
const LEAST_TOLERANCE_DA = 0.0006;

/** A file repeats the same few tags. */
const REMEMBERED = 1000;
const remembered = new BoundedMap<string, Candidates>(REMEMBERED);

export interface Candidates {
  /** Those of routine searches, likeliest first. */
  readonly usual: readonly VocabularyEntry[];
  readonly rare: readonly VocabularyEntry[];
}

/** The Unimod entries on any of the sites whose mass could have been rounded to `massDa`. */
export function modificationsNear(
  massDa: number,
  roundingDa: number,
  sites: readonly string[],
): Candidates {
  const key = `${massDa} ${roundingDa} ${sites.join()}`;
  const known = remembered.get(key);
  if (known) return known;
  const toleranceDa = Math.max(roundingDa, LEAST_TOLERANCE_DA);
  const near = searchMass({ massDa, toleranceDa, roundingDa: toleranceDa }, 'UNIMOD');
  const usual = near.filter((entry) => sites.some((site) => isUsualAt(entry, site)));
  const rare = near.filter(
    (entry) =>
      !usual.includes(entry) &&
      !isSubstitution(entry) &&
      sites.some((site) => occursAt(entry, site)),
  );
  remembered.set(key, { usual, rare });
  return { usual, rare };
}

export function nameWithMass({ name, massDa }: VocabularyEntry): string {
  return `${name} (${signed(massDa ?? 0)})`;
}

export function signed(massDa: number): string {
  return `${massDa < 0 ? '' : '+'}${Number(massDa.toFixed(6))}`;
}
