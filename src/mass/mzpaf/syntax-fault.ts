import { didYouMean, quote } from '../errors.js';
import { isDigit, PASTING_REPAIRS, type Repair, type Scanner, suggestRepair } from '../scanner.js';
import { MzPafError } from './error.js';

const REPAIRS: readonly Repair[] = [
  [/\s+(\d)\+(?=$|[,/*])/g, (_, charge) => `^${charge}`],
  ...PASTING_REPAIRS,
  [/(?<=^|[,@&])[ABCXYZMP](?=\d|$|[-+^])/g, (letter) => letter.toLowerCase()],
  [/(?<=^|[,@&])z[.\u2022\u00b7]/g, () => 'z'],
  [/\((\d+)\+\)|\^(\d+)\+/g, (_, inParentheses, raised) => `^${inParentheses || raised}`],
  [/\++(?=$|[,/*])/g, (signs) => (signs.length > 1 ? `^${signs.length}` : '')],
  [/(\^\d+)((?:[+-]\w+|\[M[^\]]*\])+)/g, (_, charge, modifiers) => `${modifiers}${charge}`],
  [/(\[M[^\]]*\])((?:[+-]\w+)+)/g, (_, adduct, modifiers) => `${modifiers}${adduct}`],
  [/([+-]\d*i\w*)((?:[+-]\d*[A-Z]\w*)+)/g, (_, isotope, losses) => `${losses}${isotope}`],
  [/\[M[^\]]*\]\+(?=$|[,/*])/g, (adduct) => adduct.slice(0, -1)],
  [/(?<=[+-]\d*i)N/g, () => '15N'],
  [/(?<=[+-]\d*i)C/g, () => '13C'],
  [/(?<=m\d+)-(?=\d)/g, () => ':'],
];

const EXPECTED_ION = 'an ion such as y3, b2, m2:4, p, IK, r[TMT126], f{C13H9} or ?';
const EXPECTED_SUFFIX =
  'losses (-H2O), isotopes (+i), an adduct ([M+Na]), a charge (^2), an error (/1.2ppm) and a ' +
  'confidence (*0.9), in that order';

/** The error for a record that cannot be read past the cursor. */
export function syntaxFault(
  scanner: Scanner,
  annotationIndex: number,
  hasIon: boolean,
  isValid: (text: string) => boolean,
): MzPafError {
  const { text, position } = scanner;
  return (
    findDelimiterFault(text) ??
    new MzPafError(
      `Expected ${hasIon ? EXPECTED_SUFFIX : EXPECTED_ION}; found ${scanner.found} at position ` +
        `${position} of ${quote(text, position)}.` +
        didYouMean(suggestRepair(text, REPAIRS, isValid), position),
      position,
      annotationIndex,
    )
  );
}

/** An empty annotation or an open bracket explains a record best, wherever it stands. */
function findDelimiterFault(text: string): MzPafError | null {
  let index = 0;
  let start = 0;
  /** The delimiters still to be closed. Only the braces of a sequence may hold further ones. */
  const open: ('bracket' | 'sequence' | 'braces')[] = [];
  for (let position = 0; position < text.length; position++) {
    const character = text[position];
    const inside = open.at(-1);
    if (inside && character === (inside === 'bracket' ? ']' : '}')) {
      open.pop();
    } else if (character === '[' && inside !== 'braces') {
      open.push('bracket');
    } else if (character === '{' && (!inside || inside === 'sequence')) {
      open.push(inside || isDigit(text.charCodeAt(position - 1)) ? 'sequence' : 'braces');
    } else if (character === ',' && !inside) {
      if (text.slice(start, position).trim() === '') {
        return new MzPafError('Expected an annotation before this comma.', position, index);
      }
      start = position + 1;
      index++;
    }
  }
  if (open.length > 0) {
    const closer = open.at(-1) === 'bracket' ? ']' : '}';
    const message = `Expected "${closer}" before the end of ${quote(text, text.length)}.`;
    return new MzPafError(message, text.length, index);
  }
  if (text.slice(start).trim() !== '') return null;
  return new MzPafError('Expected an annotation after the last comma.', text.length, index);
}
