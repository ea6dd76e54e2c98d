/**
 * Search engines differ in what a tag means, but all write residues with tags after them, between
 * marks of their own. This reads that shared layout and keeps the marks as evidence of the writer.
 */

export interface WrittenTag {
  readonly text: string;
  /** Empty for a bare signed number. */
  readonly bracket: '[' | '(' | '';
}

export interface Place {
  /** An upper-case residue letter, `N-term` or `C-term`. */
  readonly site: string;
  readonly tags: WrittenTag[];
}

export type Mark =
  | 'underscores'
  | 'flanks'
  | 'dots'
  | 'terminal letter'
  | 'phospho prefix'
  | 'mixed case'
  | 'no hyphen'
  | 'charge digit'
  | 'charge pluses';

export interface Layout {
  /** The N-terminus, each residue, and the C-terminus. */
  readonly places: readonly Place[];
  readonly charge: number | undefined;
  readonly marks: ReadonlySet<Mark>;
}

type Token = string | WrittenTag;

const CHARGE = /(?<=[A-Za-z)\]_-])(?:[/.](\d{1,2})|\/(-\d{1,2})|\+?([1-9])|(\d{1,2})\+|(\+{1,9}))$/;

// These match the outline of a text, in which each tag is one "#".
const BETWEEN_FLANKS = /^([A-Za-z-]*)\.([^.]+)\.([A-Za-z-]*)$/d;
const AFTER_ONE_FLANK = /^(?:([A-Za-z-]?)\.)?([^.]+(?:\.#+)?)(?:\.([A-Za-z-]?))?$/d;
const CORE = /^(?:(n?)(#+)-?)?([A-Za-z][A-Za-z#]*?)(?:([-.c])(#+))?$/d;

export function readLayout(text: string): Layout | undefined {
  const marks = new Set<Mark>();
  const { body, charge } = splitCharge(text, marks);
  const tokens = tokenize(body.replace(/^_(.*)_$/, '$1'), marks);
  if (body.startsWith('_')) marks.add('underscores');
  if (/^\[[^\]]*\][A-Z]/.test(body)) marks.add('no hyphen');
  const core = tokens && dropFlanks(tokens, marks);
  const places = core && readPlaces(core, marks);
  return places && { places, charge, marks };
}

function splitCharge(text: string, marks: Set<Mark>): { body: string; charge?: number } {
  const found = CHARGE.exec(text);
  if (!found) return { body: text };
  const [, separated, negative, digit, beforePlus, pluses] = found;
  if (digit) marks.add('charge digit');
  if (pluses) marks.add('charge pluses');
  const charge = pluses?.length ?? Number(separated ?? negative ?? digit ?? beforePlus);
  return { body: text.slice(0, found.index), charge };
}

function tokenize(text: string, marks: Set<Mark>): Token[] | undefined {
  const tokens: Token[] = [];
  const next = /([+-]\d+(?:\.\d+)?)|p([STY])|([[(])|[A-Za-z.-]/y;
  while (next.lastIndex < text.length) {
    const found = next.exec(text);
    if (!found) return undefined;
    const [character, number, phosphorylated, bracket] = found;
    if (number) {
      tokens.push({ text: number, bracket: '' });
    } else if (phosphorylated) {
      marks.add('phospho prefix');
      tokens.push(phosphorylated, { text: 'Phospho', bracket: '[' });
    } else if (bracket === '[' || bracket === '(') {
      const close = closingOf(text, found.index);
      if (close === undefined) return undefined;
      tokens.push({ text: text.slice(found.index + 1, close), bracket });
      next.lastIndex = close + 1;
    } else {
      tokens.push(character);
    }
  }
  return tokens;
}

/** Names nest: `(Acetyl (Protein N-term))`. */
function closingOf(text: string, open: number): number | undefined {
  const opener = text.charAt(open);
  const closer = opener === '[' ? ']' : ')';
  let depth = 0;
  for (let at = open; at < text.length; at++) {
    if (text[at] === opener) depth += 1;
    if (text[at] === closer) depth -= 1;
    if (depth === 0) return at;
  }
  return undefined;
}

function outlineOf(tokens: readonly Token[]): string {
  return tokens.map((token) => (typeof token === 'string' ? token : '#')).join('');
}

/** `K.PEPTIDE.A` names the neighbours in the protein; OpenMS writes the dots alone. */
function dropFlanks(tokens: Token[], marks: Set<Mark>): Token[] | undefined {
  const outline = outlineOf(tokens);
  const found = BETWEEN_FLANKS.exec(outline) ?? AFTER_ONE_FLANK.exec(outline);
  if (!found) return undefined;
  if (outline.includes('.')) marks.add(found[1] || found[3] ? 'flanks' : 'dots');
  return tokens.slice(...(found.indices?.[2] ?? []));
}

function readPlaces(tokens: Token[], marks: Set<Mark>): Place[] | undefined {
  const outline = outlineOf(tokens);
  // Among lower-case residues, a final c is cysteine rather than the terminus.
  const found = CORE.exec(/[A-Z]/.test(outline) ? outline : outline.replaceAll('c', 'C'));
  if (!found) return undefined;
  const part = (group: number) => tokens.slice(...(found.indices?.[group] ?? [0, 0]));
  const tagsOf = (group: number) => part(group).filter((token) => typeof token !== 'string');
  if (found[1] || found[4] === 'c') marks.add('terminal letter');

  if (/[A-Z]/.test(outline) && /[a-z]/.test(found[3] ?? '')) marks.add('mixed case');

  const places: Place[] = [{ site: 'N-term', tags: tagsOf(2) }];
  for (const token of part(3)) {
    if (typeof token === 'string') places.push({ site: token.toUpperCase(), tags: [] });
    else places.at(-1)?.tags.push(token);
  }
  places.push({ site: 'C-term', tags: tagsOf(5) });
  return places;
}
