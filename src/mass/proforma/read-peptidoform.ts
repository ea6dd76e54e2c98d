import { isLowerCase, isUpperCase, type Scanner } from '../scanner.js';
import { checkLimit, expected, refuse } from './error.js';
import { readModification } from './read-modification.js';
import type {
  Modification,
  Peptidoform,
  PlacedModification,
  Range,
  UnlocalisedModification,
} from './types.js';

interface Draft {
  name: string | null;
  sequence: string;
  placed: PlacedModification[];
  ranges: Range[];
  unlocalised: UnlocalisedModification[];
  labile: Modification[];
}

export function readPeptidoform(scanner: Scanner): Peptidoform {
  const draft: Draft = {
    name: readName(scanner, '(>'),
    sequence: '',
    placed: [],
    ranges: [],
    unlocalised: [],
    labile: [],
  };
  readPrefix(scanner, draft);
  readResidues(scanner, draft);
  while (scanner.at('(')) {
    readRange(scanner, draft);
    readResidues(scanner, draft);
  }
  if (draft.sequence === '') expected(scanner, 'a residue letter');
  if (scanner.eat('-')) {
    if (!scanner.at('[')) expected(scanner, 'a C-terminal modification in brackets');
    readPlaced(scanner, draft, draft.sequence.length + 1);
  }
  return draft;
}

/** Reads `(>name)`, `(>>name)` or `(>>>name)`, whichever `opening` asks for. */
export function readName(scanner: Scanner, opening: string): string | null {
  if (!scanner.at('(') || !scanner.text.startsWith(opening, scanner.position)) return null;
  if (scanner.at('>', opening.length)) refuse(scanner, 'this name belongs further to the front');
  const text = scanner.enclosed('(', ')') ?? refuse(scanner, 'this name is never closed by ")"');
  return text.slice(opening.length - 1);
}

/** Unlocalised and labile modifications, in either order, and then those of the N-terminus. */
function readPrefix(scanner: Scanner, draft: Draft): void {
  while (scanner.at('[') || scanner.at('{')) {
    if (scanner.at('{')) {
      draft.labile.push(readUnlabelled(scanner, '{', '}'));
      continue;
    }
    const start = scanner.position;
    const counted = readCounted(scanner);
    if (scanner.eat('?')) {
      for (const { modification, count } of counted) {
        addUnlocalised(scanner, draft.unlocalised, modification, count ?? 1);
      }
      continue;
    }
    if (counted.some(({ count }) => count !== null)) expected(scanner, '"?" after a count');
    if (!scanner.eat('-')) {
      expected(scanner, '"-" after an N-terminal modification, or "?" after an unlocalised one');
    }
    if (scanner.at('[') || scanner.at('{')) {
      refuse(scanner, 'a chain has one N-terminal group, and residues follow it', start);
    }
    for (const { modification } of counted) draft.placed.push({ site: 0, modification });
  }
}

/** Reads a labile or fixed modification, which has no site for a label to point at. */
export function readUnlabelled(scanner: Scanner, open: string, close: string): Modification {
  const start = scanner.position;
  const modification = readModification(scanner, open, close);
  if (modification.label) refuse(scanner, 'a labile or fixed modification takes no label', start);
  return modification;
}

function readCounted(scanner: Scanner) {
  const counted: { modification: Modification; count: number | null }[] = [];
  while (scanner.at('[')) {
    const modification = readModification(scanner);
    const count = scanner.eat('^') ? (scanner.integer() ?? expected(scanner, 'a count')) : null;
    if (count === 0) refuse(scanner, 'a count starts at 1', scanner.position - 1);
    counted.push({ modification, count });
  }
  return counted;
}

/** `[Phospho][Phospho]?` is `[Phospho]^2?`. */
function addUnlocalised(
  scanner: Scanner,
  unlocalised: UnlocalisedModification[],
  modification: Modification,
  count: number,
): void {
  const index = unlocalised.findIndex((other) => other.modification.text === modification.text);
  const total = count + (unlocalised[index]?.count ?? 0);
  unlocalised[index < 0 ? unlocalised.length : index] = { modification, count: total };
  checkLimit(scanner, 'copies of a modification or carrier', total);
  checkLimit(scanner, 'unlocalised modifications on a chain', unlocalised.length);
}

function readResidues(scanner: Scanner, draft: Draft): void {
  while (true) {
    const start = scanner.position;
    let hasLowerCase = false;
    for (let code = scanner.code(); ; code = scanner.code()) {
      if (isLowerCase(code)) hasLowerCase = true;
      else if (!isUpperCase(code)) break;
      scanner.position++;
    }
    if (scanner.position === start) return;
    const letters = scanner.since(start);
    draft.sequence += hasLowerCase ? letters.toUpperCase() : letters;
    readPlaced(scanner, draft, draft.sequence.length);
  }
}

function readPlaced(scanner: Scanner, draft: Draft, site: number): void {
  while (scanner.at('[')) draft.placed.push({ site, modification: readModification(scanner) });
}

function readRange(scanner: Scanner, draft: Draft): void {
  scanner.eat('(');
  const unordered = scanner.eat('?');
  const first = draft.sequence.length + 1;
  readResidues(scanner, draft);
  const last = draft.sequence.length;
  if (scanner.at('(')) refuse(scanner, 'ranges cannot be nested');
  if (last < first) expected(scanner, 'a residue letter');
  if (!scanner.eat(')')) expected(scanner, 'a residue letter or ")"');
  const modifications: Modification[] = [];
  while (scanner.at('[')) modifications.push(readModification(scanner));
  if (!unordered && modifications.length === 0) {
    expected(scanner, 'a modification in square brackets after a range');
  }
  draft.ranges.push({ first, last, unordered, modifications });
}
