import { quote } from '../errors.js';
import { Scanner } from '../scanner.js';
import type { Vocabulary } from '../vocabulary/index.js';
import { expected, refuse } from './error.js';
import type { Label, Modification, PlacementRules, Tag, Target } from './types.js';

const DEFAULT_RULES: PlacementRules = {
  positions: null,
  limit: 1,
  besidePlaced: false,
  besideUnplaced: false,
};

const VOCABULARIES = new Map<string, Vocabulary>([
  ['u', 'UNIMOD'],
  ['unimod', 'UNIMOD'],
  ['m', 'MOD'],
  ['mod', 'MOD'],
  ['psi-mod', 'MOD'],
  ['r', 'RESID'],
  ['resid', 'RESID'],
  ['x', 'XLMOD'],
  ['xlmod', 'XLMOD'],
  ['g', 'GNO'],
  ['gno', 'GNO'],
]);

const MASS = /^[+-](?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const ACCESSION = /^(?:\d+|AA\d+|G\d{5}[A-Z]{2})$/i;
const LABEL = /#([A-Z\d]+)(?:\(([+-]?\d+(?:\.\d+)?)\))?$/i;
const RULE = /^(?:Position:|Limit:|CoM[KU]P$|ColocaliseModificationsOf\w+Position$)/i;
const TARGET = /([NC])-term(?::([A-Z]))?|([A-Z])/iy;

/** Reads the modification in brackets, or in braces, at the cursor. */
export function readModification(scanner: Scanner, open = '[', close = ']'): Modification {
  const start = scanner.position;
  const text = scanner.enclosed(open, close);
  if (text === null) refuse(scanner, `this "${open}" is never closed by "${close}"`);
  if (text !== '' && !text.includes('|') && !text.includes('#')) {
    return { text, tags: [readTag(text)], label: null, rules: DEFAULT_RULES };
  }
  return readDescriptions(text, (reason) => refuse(scanner, reason, start + 1));
}

/** Reads a modification from the text that would stand between its brackets. */
export function parseModification(text: string): Modification {
  const scanner = new Scanner(`[${text}]`);
  const modification = readModification(scanner);
  if (!scanner.atEnd) expected(scanner, 'the end of the modification');
  return modification;
}

/** The modification without its label and placement rules, to be written on one site. */
export function localised({ text }: Modification): Modification {
  const descriptions = text
    .split('|')
    .map((description) => description.replace(LABEL, ''))
    .filter((body) => body !== '' && !RULE.test(body));
  return parseModification(descriptions.join('|'));
}

function readDescriptions(text: string, fail: (reason: string) => never): Modification {
  const tags: Tag[] = [];
  let label: Label | null = null;
  let rules = DEFAULT_RULES;
  for (const description of text.split('|')) {
    if (description.trim() === '') fail('expected a name, accession, signed mass or formula');
    const match = LABEL.exec(description);
    if (match) {
      const next = toLabel(match);
      if (label && label.name !== next.name) fail('a modification takes one label');
      label = next;
    }
    const body = description.slice(0, match?.index);
    if (body === '') continue;
    const rule = readRule(body, fail);
    if (rule) {
      rules = { ...rules, ...rule };
      continue;
    }
    const tag = readTag(body);
    if (tag.kind !== 'info' && body.includes('#')) {
      fail(`expected a label such as #g1, #g1(0.9) or #XL1 in ${quote(description)}`);
    }
    tags.push(tag);
  }
  return { text, tags, label, rules };
}

function toLabel([, written = '', score]: RegExpExecArray): Label {
  const name = written.toUpperCase();
  return {
    kind: name === 'BRANCH' || /^XL./.test(name) ? 'link' : 'group',
    name,
    score: score === undefined ? null : Number(score),
  };
}

function readRule(text: string, fail: (reason: string) => never): Partial<PlacementRules> | null {
  if (/^(?:CoMKP|ColocaliseModificationsOfKnownPosition)$/i.test(text)) {
    return { besidePlaced: true };
  }
  if (/^(?:CoMUP|ColocaliseModificationsOfUnknownPosition)$/i.test(text)) {
    return { besideUnplaced: true };
  }
  const [, key, value = ''] = /^(Limit|Position):(.*)$/i.exec(text) ?? [];
  if (key === undefined) return null;
  if (key.toLowerCase() === 'limit') {
    if (!/^[1-9]\d{0,3}$/.test(value)) fail('expected a count from 1 to 9999 after "Limit:"');
    return { limit: Number(value) };
  }
  const scanner = new Scanner(value);
  const positions = readTargets(scanner);
  if (!positions || !scanner.atEnd) fail('expected residues, N-term or C-term after "Position:"');
  return { positions };
}

/** Reads a list such as `K,N-term,C-term:G`. */
export function readTargets(scanner: Scanner): Target[] | null {
  const targets: Target[] = [];
  do {
    const match = scanner.match(TARGET);
    if (!match) return null;
    const [text, terminus, terminalResidue, residue = terminalResidue] = match;
    targets.push({
      text,
      terminus: terminus === undefined ? null : /n/i.test(terminus) ? 'N' : 'C',
      residue: residue?.toUpperCase() ?? null,
    });
  } while (scanner.eat(','));
  return targets;
}

function readTag(text: string): Tag {
  const colon = text.indexOf(':');
  if (colon < 0) return readMassOrName(text, null);
  const prefix = text.slice(0, colon).toLowerCase();
  const rest = text.slice(colon + 1).trim();
  if (prefix === 'formula' || prefix === 'glycan' || prefix === 'info') {
    return { kind: prefix, text: rest };
  }
  if (prefix === 'obs' && MASS.test(rest)) {
    return { kind: 'mass', massDa: Number(rest), observed: true };
  }
  const vocabulary = VOCABULARIES.get(prefix);
  if (!vocabulary) return { kind: 'name', vocabulary: null, name: text };
  // After a short prefix, as in U:16, a number may as well be a mass that lost its sign.
  const isDoubtful = prefix.length === 1 && /^\d/.test(rest);
  if (!isDoubtful && ACCESSION.test(rest)) return { kind: 'accession', vocabulary, id: rest };
  return readMassOrName(rest, vocabulary);
}

function readMassOrName(text: string, vocabulary: Vocabulary | null): Tag {
  const signed = text[0] === '+' || text[0] === '-';
  if (signed && MASS.test(text)) return { kind: 'mass', massDa: Number(text), observed: false };
  return { kind: 'name', vocabulary, name: text };
}
