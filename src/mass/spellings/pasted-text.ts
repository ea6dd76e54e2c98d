export interface TidyText {
  readonly text: string;
  /** White space stood between residues, where it might have separated two peptides. */
  readonly joinsResidues: boolean;
  /** The letters outside brackets are in both cases, so the case may mean something. */
  readonly hasMixedCase: boolean;
}

const NEEDS_TIDYING = /[^!-~]|^["'`]/;
const DASHES = /[\u2010-\u2015\u2212\uFE63]/g;
const QUOTED = /^["'`‘“](.*)["'`’”]$/s;
const PADDING_IN_BRACKETS = /(?<=[[(]) | (?=[\])])|(?<=[[(] ?[+-]) (?=\d)/g;

/** Undoes what word processors, PDFs and mail do to a peptide. Names in brackets keep their spaces. */
export function tidyPastedText(pasted: string): TidyText {
  const plain = NEEDS_TIDYING.test(pasted) ? toPlainCharacters(pasted) : pasted;
  let depth = 0;
  let text = '';
  let outside = '';
  for (const piece of plain.split(/([[({\])}])/)) {
    if (piece === '[' || piece === '(' || piece === '{') depth += 1;
    text += depth > 0 ? piece : piece.replaceAll(' ', '');
    if (depth <= 0) outside += piece;
    if (piece === ']' || piece === ')' || piece === '}') depth -= 1;
  }
  // What comes before the last ">" is ProForma's global modifications.
  const residues = outside.slice(outside.lastIndexOf('>') + 1);
  return {
    text,
    joinsResidues: /[a-z] +[a-z]/i.test(residues),
    hasMixedCase: /[a-z]/.test(residues) && /[A-Z]/.test(residues),
  };
}

function toPlainCharacters(pasted: string): string {
  return pasted
    .normalize('NFKC')
    .replaceAll(/\p{Cf}/gu, '')
    .replaceAll(DASHES, '-')
    .replaceAll(/\s+/g, ' ')
    .trim()
    .replace(QUOTED, '$1')
    .replaceAll(PADDING_IN_BRACKETS, '');
}
