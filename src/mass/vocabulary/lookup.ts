import unimodRows from '../../../data/tables/unimod.json' with { type: 'json' };
import { onDemand, type OnDemand } from '../on-demand.js';
import type { Vocabulary, VocabularyEntry } from './entry.js';
import { GlycanTable, TermTable, type Table } from './table.js';

const unimod = new TermTable('UNIMOD', unimodRows);

const tables: Record<Vocabulary, OnDemand<Table>> = {
  UNIMOD: { get: () => unimod },
  MOD: onDemand('PSI-MOD', async () => {
    const file = await import('../../../data/tables/psi-mod.json', { with: { type: 'json' } });
    return new TermTable('MOD', file.default);
  }),
  RESID: onDemand('RESID', async () => {
    const file = await import('../../../data/tables/resid.json', { with: { type: 'json' } });
    return new TermTable('RESID', file.default);
  }),
  XLMOD: onDemand('XL-MOD', async () => {
    const file = await import('../../../data/tables/xl-mod.json', { with: { type: 'json' } });
    return new TermTable('XLMOD', file.default);
  }),
  GNO: onDemand('GNO', async () => {
    const file = await import('../../../data/tables/gno.json', { with: { type: 'json' } });
    return new GlycanTable(file.default);
  }),
};

/** @throws TablePending for a vocabulary other than Unimod that is not loaded yet. */
export function tableOf(vocabulary: Vocabulary): Table {
  return tables[vocabulary].get();
}

/**
 * Matches a name in any letter case, never a synonym. A name without a vocabulary is Unimod's, or
 * else PSI-MOD's (ProForma 2.1 §6.2.1). For `residue`, see `findByAccession`.
 */
export function findByName(
  name: string,
  vocabulary?: Vocabulary,
  residue?: string,
): VocabularyEntry | undefined {
  if (vocabulary) return choose(tableOf(vocabulary).byName(name), residue);
  return unimod.byName(name)[0] ?? tableOf('MOD').byName(name)[0];
}

/**
 * @param id The part after the colon.
 * @param residue The modified residue. RESID names the product, so the mass to add depends on it:
 * pyroglutamic acid is Q less NH3 or E less H2O. If it does not decide, the entry has no mass.
 */
export function findByAccession(
  vocabulary: Vocabulary,
  id: string,
  residue?: string,
): VocabularyEntry | undefined {
  return choose(tableOf(vocabulary).byId(id), residue);
}

function choose(
  entries: readonly VocabularyEntry[],
  residue: string | undefined,
): VocabularyEntry | undefined {
  if (entries.length < 2 || entries[0]?.vocabulary !== 'RESID') return entries[0];
  const fitting = entries.filter(({ sites }) => sites.some((site) => site.residue === residue));
  const [first, ...others] = fitting.length > 0 ? fitting : entries;
  if (!first || others.every(({ massDa }) => massDa === first.massDa)) return first;
  const sites = entries.flatMap((entry) => entry.sites);
  return { ...first, massDa: null, averageMassDa: null, formula: null, sites };
}
