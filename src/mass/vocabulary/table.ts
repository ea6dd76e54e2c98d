import { readEntry, type Vocabulary, type VocabularyEntry } from './entry.js';

/** Lookups in one vocabulary. Where a key has several entries, current terms come first. */
export interface Table {
  byId(id: string): readonly VocabularyEntry[];
  byName(name: string): readonly VocabularyEntry[];
  entries(): readonly VocabularyEntry[];
}

/** Indexes are built on the first lookup, and a row is read when it is first asked for. */
export class TermTable implements Table {
  private readonly read = new Map<string, VocabularyEntry>();
  private ids: Index | undefined;
  private names: Index | undefined;
  private all: VocabularyEntry[] | undefined;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly rows: readonly string[],
  ) {}

  byId(id: string): readonly VocabularyEntry[] {
    this.ids ??= this.indexBy(([rowId = '']) => idKey(rowId));
    return this.ids(idKey(id));
  }

  byName(name: string): readonly VocabularyEntry[] {
    this.names ??= this.indexBy(([, rowName = '']) => rowName.toLowerCase());
    return this.names(name.toLowerCase());
  }

  entries(): readonly VocabularyEntry[] {
    this.all ??= this.rows.map((row) => this.entryOf(row));
    return this.all;
  }

  private entryOf(row: string): VocabularyEntry {
    const entry = this.read.get(row) ?? readEntry(this.vocabulary, row);
    this.read.set(row, entry);
    return entry;
  }

  private indexBy(keyOf: (idAndName: string[]) => string): Index {
    const slots = new Map<string, { rows: string[]; entries?: VocabularyEntry[] }>();
    for (const row of this.rows) {
      const key = keyOf(row.split('\t', 2));
      const slot = slots.get(key);
      if (slot) slot.rows.push(row);
      else slots.set(key, { rows: [row] });
    }
    return (key) => {
      const slot = slots.get(key);
      if (!slot) return [];
      slot.entries ??= slot.rows
        .map((row) => this.entryOf(row))
        .sort((a, b) => Number(isObsolete(a)) - Number(isObsolete(b)));
      return slot.entries;
    };
  }
}

type Index = (key: string) => readonly VocabularyEntry[];

export function isObsolete({ sites }: VocabularyEntry): boolean {
  return sites[0]?.classification === 'obsolete';
}

/** `MOD:46` is `MOD:00046`, and `RESID:0581` is `RESID:AA0581`. */
function idKey(id: string): string {
  return id.replace(/^(AA)?0*/i, '');
}

/** GNO's rows are compositions, each listing the accessions that have it. */
export class GlycanTable implements Table {
  private readonly rowsById = new Map<string, string>();

  constructor(rows: readonly string[]) {
    for (const row of rows) {
      const end = row.includes('\t') ? row.indexOf('\t') : row.length;
      const columns = row.slice(end);
      for (const id of row.slice(0, end).split(' ')) this.rowsById.set(id, columns);
    }
  }

  /** A glycan is named by its accession; its one synonym is its composition. */
  byId(id: string): readonly VocabularyEntry[] {
    const name = id.toUpperCase();
    const columns = this.rowsById.get(name);
    if (columns === undefined) return [];
    const entry = readEntry('GNO', name + columns);
    return [{ ...entry, name, synonyms: entry.name ? [entry.name] : [] }];
  }

  byName(name: string): readonly VocabularyEntry[] {
    return this.byId(name);
  }

  /** Too many and too alike to search: Unimod lists the common glycans by composition. */
  entries(): readonly VocabularyEntry[] {
    return [];
  }
}
