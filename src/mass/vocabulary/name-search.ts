import { distance } from 'fastest-levenshtein';
import type { Vocabulary, VocabularyEntry } from './entry.js';
import { tableOf } from './lookup.js';
import { shortNamesOf } from './short-names.js';
import { prominence } from './usual.js';

/** From the closest kind of match to the loosest. */
const NAME_MATCHES = ['name', 'synonym', 'partial', 'spelling'] as const;

export interface NameMatch {
  readonly entry: VocabularyEntry;
  readonly match: (typeof NAME_MATCHES)[number];
}

interface Searchable {
  readonly entry: VocabularyEntry;
  readonly name: string;
  readonly stem: string;
  readonly synonyms: readonly string[];
  /** The name and the synonyms in one text, so that most entries cost a single search. */
  readonly text: string;
}

const SUGGESTIONS = 3;
const searchables = new Map<Vocabulary, Searchable[]>();

/**
 * Finds the entries whose name or synonym is, or holds, the query, best first; failing that, those
 * spelled nearly like it. Letter case, spaces and punctuation do not count.
 */
export function searchNames(query: string, vocabularies: readonly Vocabulary[]): NameMatch[] {
  const key = simplify(query);
  if (key === '') return [];
  const candidates = vocabularies.map(searchablesOf);
  const keyStem = stemOf(key);
  const holding = candidates.flatMap((list) =>
    list.filter(({ text, stem }) => stem === keyStem || text.includes(key)),
  );
  if (holding.length === 0) return searchSpellings(key, candidates.flat());
  return holding
    .map((searchable) => {
      const { entry, name } = searchable;
      const match =
        name === key ? 'name' : isSynonym(searchable, key, keyStem) ? 'synonym' : 'partial';
      return { entry, match, outsideName: !name.includes(key), rank: prominence(entry) } as const;
    })
    .sort(
      (a, b) =>
        NAME_MATCHES.indexOf(a.match) - NAME_MATCHES.indexOf(b.match) ||
        b.rank - a.rank ||
        Number(a.outsideName) - Number(b.outsideName) ||
        a.entry.name.length - b.entry.name.length,
    );
}

/** The Unimod entry that has this synonym, unless several do. */
export function findBySynonym(synonym: string): VocabularyEntry | undefined {
  const key = simplify(synonym);
  const keyStem = stemOf(key);
  const [first, second] = searchablesOf('UNIMOD').filter((one) => isSynonym(one, key, keyStem));
  return second ? undefined : first?.entry;
}

function isSynonym({ stem, synonyms }: Searchable, key: string, keyStem: string): boolean {
  return stem === keyStem || synonyms.includes(key);
}

/** Names that a writer of the unknown `name` may have meant, best first. */
export function suggestNames(name: string, vocabulary?: Vocabulary): string[] {
  const matches = searchNames(name, vocabulary ? [vocabulary] : ['UNIMOD', 'MOD']).filter(
    // A few letters are part of too many names to point at one.
    ({ entry, match }) =>
      match !== 'partial' || name.length > 3 || simplify(entry.name).startsWith(simplify(name)),
  );
  const closest = matches.filter(
    ({ entry, match }) =>
      match === matches[0]?.match && entry.vocabulary === matches[0].entry.vocabulary,
  );
  return [...new Set(closest.map(({ entry }) => entry.name))].slice(0, SUGGESTIONS);
}

function searchSpellings(key: string, candidates: readonly Searchable[]): NameMatch[] {
  const allowed = Math.min(3, Math.floor(key.length / 3));
  const editsTo = (text: string) =>
    Math.abs(text.length - key.length) > allowed ? Infinity : distance(key, text);
  return candidates
    .map(({ entry, name, synonyms }) => ({
      entry,
      edits: Math.min(editsTo(name), ...synonyms.map(editsTo)),
    }))
    .filter(({ edits }) => edits <= allowed)
    .sort((a, b) => a.edits - b.edits || prominence(b.entry) - prominence(a.entry))
    .map(({ entry }) => ({ entry, match: 'spelling' }));
}

function searchablesOf(vocabulary: Vocabulary): Searchable[] {
  const known = searchables.get(vocabulary);
  if (known) return known;
  const list = tableOf(vocabulary)
    .entries()
    .map((entry) => {
      const name = simplify(entry.name);
      const synonyms = [...entry.synonyms.map(simplify), ...shortNamesOf(entry.name)];
      return { entry, name, stem: stemOf(name), synonyms, text: [name, ...synonyms].join(' ') };
    });
  searchables.set(vocabulary, list);
  return list;
}

function simplify(text: string): string {
  return text.toLowerCase().replaceAll(/[^a-z\d]+/g, '');
}

/** People write Carbamidomethylation or oxidized where the vocabulary has another form of the word. */
function stemOf(word: string): string {
  return word.replace(/(?:ation|ated|i[sz]ed)$/, '');
}
