import { invalidLine } from '../structure.js';

/** One category of a CIF file, whether written as a loop or as single items. */
export interface CifTable {
  /** As written, with the category: `_atom_site.Cartn_x`. */
  readonly tags: readonly string[];
  readonly rows: readonly CifRow[];
  /** The lines that it spans, from 1. */
  readonly firstLine: number;
  readonly lastLine: number;
}

export interface CifRow {
  readonly line: number;
  /** As written, with their quotes. */
  readonly tokens: readonly string[];
}

/** A quote closes a value only before a blank, so O1' needs none (CIF 1.1, paragraph 15). */
const TOKEN = /#.*|'.*?'(?=\s|$)|".*?"(?=\s|$)|\S+/g;
const KEYWORD = /^(?:_|loop_$|data_|save_|stop_$)/i;
const MAX_LINE_LENGTH = 2048;

/** Every table of a category, one a data block. `category` is in lower case: `_atom_site.`. */
export function readCifTables(lines: readonly string[], category: string): CifTable[] {
  const tables: CifTable[] = [];
  let inText = false;
  let loopLine: number | undefined;
  for (let index = 0; index < lines.length; index++) {
    const text = lines[index] ?? '';
    if (text.startsWith(';')) inText = !inText;
    const start = text.trimStart();
    if (inText || !start || start.startsWith('#')) continue;
    const opensLoop = /^loop_(?!\S)/i.test(start);
    const tag = opensLoop ? start.slice('loop_'.length).trimStart() : start;
    if (opensLoop) loopLine = index + 1;
    if (tag.slice(0, category.length).toLowerCase() === category) {
      const table = readTable(lines, index, category, loopLine);
      tables.push(table);
      index = table.lastLine - 1;
    }
    if (tag) loopLine = undefined;
  }
  return tables;
}

function readTable(
  lines: readonly string[],
  startIndex: number,
  category: string,
  loopLine: number | undefined,
): CifTable {
  const tags: string[] = [];
  const rows: { line: number; tokens: string[] }[] = [];
  let lastLine = startIndex + 1;
  for (let line = startIndex + 1; line <= lines.length; line++) {
    const tokens = tokensOf(lines[line - 1] ?? '', line);
    if (line === loopLine) tokens.shift();
    const [first] = tokens;
    if (first === undefined) continue;
    const takesTags = loopLine === undefined || rows.length === 0;
    if (KEYWORD.test(first) && !(takesTags && first.toLowerCase().startsWith(category))) break;
    for (const token of tokens) {
      const row = rows.at(-1);
      if (takesTags && token.startsWith('_') && token !== '_') tags.push(token);
      else if (row && row.tokens.length < tags.length) row.tokens.push(token);
      else rows.push({ line, tokens: [token] });
    }
    const row = rows.at(-1);
    // Rows may wrap, but one that starts in the middle of a line and runs on has lost a value.
    if (loopLine !== undefined && row?.line === line && row.tokens.length < tags.length) {
      if (tokens.length > row.tokens.length && !takesTags) throw raggedRow(rows.at(-2), tags);
    }
    lastLine = line;
  }
  if ((rows.at(-1)?.tokens.length ?? tags.length) < tags.length) throw raggedRow(rows.at(-1), tags);
  return { tags, rows, firstLine: loopLine ?? startIndex + 1, lastLine };
}

function tokensOf(text: string, line: number): string[] {
  if (text.length > MAX_LINE_LENGTH) {
    throw invalidLine(line, `a CIF line holds at most ${MAX_LINE_LENGTH} characters.`);
  }
  const tokens: string[] = text.match(TOKEN) ?? [];
  if (tokens.at(-1)?.startsWith('#')) tokens.pop();
  return tokens;
}

function raggedRow(row: CifRow | undefined, tags: readonly string[]): Error {
  return invalidLine(
    row?.line ?? 1,
    `this row does not have the ${tags.length} values that its loop declares. ` +
      'Write ? for a missing value. Is the file cut short?',
  );
}

/** A token's text. The marks for unknown and inapplicable give an empty one. */
export function cifValue(token = '?'): string {
  if (token === '?' || token === '.') return '';
  return /^(['"]).*\1$/.test(token) ? token.slice(1, -1) : token;
}

export function cifToken(value: string): string {
  if (!value) return '.';
  if (!KEYWORD.test(value) && !/^[#$;[\]?.]|['"\s]/.test(value)) return value;
  return value.includes('"') ? `'${value}'` : `"${value}"`;
}

export function cifLoop(tags: readonly string[], rows: readonly (readonly string[])[]): string[] {
  return ['loop_', ...tags, ...rows.map((tokens) => tokens.join(' '))];
}

/** The place of an item among the tags, whose letter case means nothing; -1 if it is absent. */
export function columnOf({ tags }: CifTable, item: string): number {
  return tags.findIndex((tag) => tag.toLowerCase().endsWith(`.${item.toLowerCase()}`));
}
