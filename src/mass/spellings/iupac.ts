const THREE_LETTER_CODES = new Map(
  (
    'Ala:A Arg:R Asn:N Asp:D Cys:C Gln:Q Glu:E Gly:G His:H Ile:I Leu:L Lys:K Met:M Phe:F Pro:P ' +
    'Pyl:O Sec:U Ser:S Thr:T Trp:W Tyr:Y Val:V'
  )
    .split(' ')
    .map((pair) => [pair.slice(0, 3).toUpperCase(), pair.slice(4)]),
);

const END_GROUPS = /^(H-|H2N-|NH2-|A[cC]-|ac-)?(.+?)(-OH|-COOH|-NH2|-CONH2)?$/;
const THREE_LETTER_SEQUENCE = /^(?:[A-Za-z]{3}(?:-[A-Za-z]{3})+|(?:[A-Z][a-z]{2}){2,})$/;

/** Rewrites end groups (`Ac-`, `-NH2`) and three-letter codes; undefined if the text has neither. */
export function rewriteIupac(text: string): string | undefined {
  const [, nTerm = '', middle = '', cTerm = ''] = END_GROUPS.exec(text) ?? [];
  const letters = readThreeLetterCodes(middle);
  if (letters === undefined && middle === text) return undefined;
  const acetyl = nTerm.toLowerCase() === 'ac-' ? '[Acetyl]-' : '';
  const amide = cTerm.endsWith('NH2') ? '-[Amidated]' : '';
  return `${acetyl}${letters ?? middle}${amide}`;
}

function readThreeLetterCodes(text: string): string | undefined {
  if (!THREE_LETTER_SEQUENCE.test(text)) return undefined;
  const codes = text.toUpperCase().match(/[A-Z]{3}/g) ?? [];
  const letters = codes.map((code) => THREE_LETTER_CODES.get(code));
  return letters.includes(undefined) ? undefined : letters.join('');
}
