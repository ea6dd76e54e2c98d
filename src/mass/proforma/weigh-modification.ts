import { parseFormula } from '../chemistry/formula.js';
import { moietyOfGlycan } from '../chemistry/glycan.js';
import {
  bareMass,
  type Moiety,
  moietyOf,
  moietyOfChargedFormula,
  neutralise,
  NOTHING,
} from '../chemistry/moiety.js';
import { ChemistryError, didYouMean, invalidInput, quote } from '../errors.js';
import {
  findByAccession,
  findByName,
  suggestNames,
  type VocabularyEntry,
} from '../vocabulary/index.js';
import type { Modification, Tag } from './types.js';

/**
 * Says why a modification has no mass. It is called only if an ion holds that modification, since
 * an unknown name elsewhere in the analyte does no harm and suggestions take time to find.
 */
export type Unweighable = () => string;
export type Weighed = Moiety | Unweighable;

/** Keeps running sums over a protein exact to far below a micro-dalton. */
const MAX_MODIFICATION_MASS_DA = 1_000_000;

/** Descriptions further apart than this are more than two roundings of one mass. */
const AGREEMENT_DA = 0.05;

export function requireMoiety(weighed: Weighed): Moiety {
  if (typeof weighed === 'function') throw invalidInput(weighed());
  return weighed;
}

/** Whether the modification says what it is, rather than being a bare label or a comment. */
export function isDefinition({ tags }: Modification): boolean {
  return tags.some((tag) => tag.kind !== 'info');
}

/**
 * Uses the first description that has a mass, and an observed mass only when no other has one.
 * `residue` is the letter it sits on, which decides the mass of some RESID entries.
 */
export function weighModification({ tags }: Modification, residue?: string): Weighed {
  let observed: Moiety | undefined;
  let problem: Unweighable | undefined;
  for (const tag of tags) {
    if (tag.kind === 'info') continue;
    const weighed = weighTag(tag, residue);
    if (typeof weighed === 'function') problem ??= weighed;
    else if (isObserved(tag)) observed ??= weighed;
    else return weighed;
  }
  return observed ?? problem ?? NOTHING;
}

/** Whether the descriptions of one modification, observed masses aside, differ in mass. */
export function contradictsItself({ tags }: Modification, residue?: string): boolean {
  if (tags.length < 2) return false;
  const masses = tags
    .filter((tag) => tag.kind !== 'info' && !isObserved(tag))
    .map((tag) => weighTag(tag, residue))
    .flatMap((weighed) => (typeof weighed === 'function' ? [] : weighed.monoisotopicMassDa));
  return masses.some((massDa) => Math.abs(massDa - (masses[0] ?? 0)) > AGREEMENT_DA);
}

/** The vocabulary's entry for the first name or accession that is known. */
export function entryOf({ tags }: Modification, residue?: string): VocabularyEntry | undefined {
  return tags.map((tag) => findEntry(tag, residue)).find((entry) => entry !== undefined);
}

function isObserved(tag: Tag): boolean {
  return tag.kind === 'mass' && tag.observed;
}

function findEntry(tag: Tag, residue?: string): VocabularyEntry | undefined {
  if (tag.kind === 'accession') return findByAccession(tag.vocabulary, tag.id, residue);
  if (tag.kind !== 'name') return undefined;
  return findByName(tag.name, tag.vocabulary ?? undefined, residue);
}

function weighTag(tag: Tag, residue?: string): Weighed {
  const weighed = weighUnbounded(tag, residue);
  if (typeof weighed === 'function') return weighed;
  if (Math.abs(weighed.monoisotopicMassDa) <= MAX_MODIFICATION_MASS_DA) return weighed;
  return () => `A modification may weigh ${MAX_MODIFICATION_MASS_DA} Da at most.`;
}

function weighUnbounded(tag: Tag, residue?: string): Weighed {
  switch (tag.kind) {
    case 'mass':
      return bareMass(tag.massDa);
    case 'formula':
      return attempt(moietyOfChargedFormula, tag.text);
    case 'glycan':
      return attempt(moietyOfGlycan, tag.text);
    case 'info':
      return NOTHING;
    default: {
      const entry = findEntry(tag, residue);
      if (entry) return weighEntry(entry);
      let message: string | undefined;
      return () => (message ??= describeUnknown(tag));
    }
  }
}

function attempt(read: (text: string) => Moiety, text: string): Weighed {
  try {
    return read(text);
  } catch (error) {
    if (error instanceof ChemistryError) return () => error.message;
    throw error;
  }
}

const entryMoieties = new WeakMap<VocabularyEntry, Moiety>();

/**
 * A named modification adds its listed masses; its formula gives only the composition. A charged
 * term gives up a proton, so that `K[MOD:00083]/2` is the same ion as `K[Trimethyl]/2`.
 */
export function weighEntry(entry: VocabularyEntry): Weighed {
  const known = entryMoieties.get(entry);
  if (known) return known;
  const { massDa, formula, charge } = entry;
  if (massDa === null) {
    return () => `${entry.accession} (${entry.name}) has no single mass here. Give a formula.`;
  }
  const composition = formula === null ? null : parseFormula(formula);
  const moiety = neutralise({
    monoisotopicMassDa: massDa,
    averageMassDa:
      entry.averageMassDa ?? (composition ? moietyOf(composition, charge).averageMassDa : massDa),
    composition,
    charge,
  });
  entryMoieties.set(entry, moiety);
  return moiety;
}

function describeUnknown(tag: Extract<Tag, { kind: 'name' | 'accession' }>): string {
  if (tag.kind === 'accession') {
    return `There is no modification ${quote(`${tag.vocabulary}:${tag.id}`)}.`;
  }
  if (/^\d+(?:\.\d+)?$/.test(tag.name)) {
    return (
      `${quote(tag.name)} needs a sign, as the change in mass (+15.9949), or the full prefix of ` +
      'an accession (UNIMOD:35).'
    );
  }
  const linker = tag.vocabulary ? undefined : findByName(tag.name, 'XLMOD');
  const suggestions = linker
    ? [`X:${linker.name}`]
    : suggestNames(tag.name, tag.vocabulary ?? undefined);
  return `Unknown modification ${quote(tag.name)}.${didYouMean(suggestions)}`;
}
