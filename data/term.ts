import { writeFormula } from '../src/mass/chemistry/formula.js';
import { ELECTRON_MASS_DA, moietyOf } from '../src/mass/chemistry/moiety.js';
import type { Site, VocabularyEntry } from '../src/mass/vocabulary/entry.js';
import { compositionOf, type AtomCounts } from './formula.js';

/** Unimod weighs mercury 2.6e-5 Da off today's value; every other agreeing formula is closer. */
const TOLERANCE_DA = 3e-5;

export type Term = Omit<VocabularyEntry, 'vocabulary' | 'accession'> & { id: string };
type Masses = Pick<Term, 'massDa' | 'averageMassDa' | 'formula'>;

/** A line for each formula that was left out because it does not give the listed mass. */
export const droppedFormulas: string[] = [];

interface Listing {
  label: string;
  massDa: number | undefined;
  averageMassDa?: number | undefined;
  atoms: AtomCounts | undefined;
  toleranceDa?: number;
}

/** Keeps the listed mass, and the formula only where it gives that mass. */
export function checkMasses(listing: Listing): Masses {
  const { label, massDa, averageMassDa, atoms, toleranceDa = TOLERANCE_DA } = listing;
  const listed = { massDa: massDa ?? null, averageMassDa: averageMassDa ?? null, formula: null };
  if (!atoms) return listed;
  const composition = compositionOf(atoms);
  const computed = moietyOf(composition);
  const computedDa = round(computed.monoisotopicMassDa);
  const formula = writeFormula(composition);
  if (massDa !== undefined && Math.abs(computedDa - massDa) > toleranceDa) {
    droppedFormulas.push(`${label}: ${formula} weighs ${computedDa}, but ${massDa} is listed`);
    return listed;
  }
  // From the formula, so that a modification and its peptide use the same atomic weights.
  return { massDa: massDa ?? computedDa, averageMassDa: round(computed.averageMassDa), formula };
}

/** Takes from the masses of neutral atoms the electrons that a charged term lacks. */
export function ionize({ massDa, averageMassDa, formula }: Masses, charge: number): Masses {
  const less = (mass: number | null) => mass && round(mass - charge * ELECTRON_MASS_DA);
  return { massDa: less(massDa), averageMassDa: less(averageMassDa), formula };
}

function round(massDa: number): number {
  return Number(massDa.toFixed(6));
}

export function optionalNumber(text: string | undefined): number | undefined {
  return text === undefined ? undefined : Number(text);
}

/** Writes the row that src/mass/vocabulary/entry.ts reads. */
export function writeRow(term: Term): string {
  const synonyms = new Set(term.synonyms.map((text) => text.replaceAll(/[\s|]+/g, ' ').trim()));
  synonyms.delete(term.name);
  synonyms.delete('');
  const formula = term.formula === '' ? '0' : term.formula;
  const columns = [term.id, term.name, term.massDa, term.averageMassDa, formula, term.charge || ''];
  const sites = new Set(term.sites.map(writeSite));
  return [...columns, [...synonyms].join('|'), [...sites].join('|')].join('\t').trimEnd();
}

function writeSite({ residue, position, classification, common, losses }: Site): string {
  const place = position === 'Anywhere' ? '' : position;
  const lost = losses.map(({ massDa, formula }) => `${massDa} ${formula ?? ''}`.trim());
  return [residue, place, classification, common ? 'common' : '', ...lost]
    .join(',')
    .replace(/,+$/, '');
}
