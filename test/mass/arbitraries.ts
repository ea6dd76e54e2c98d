import fc from 'fast-check';

export const SEEDED = { seed: 20_270_102, numRuns: 300 };

const residue = fc.constantFrom(...'ACDEFGHIKLMNPQRSTVWYUO'.split(''));
const tag = fc.constantFrom(
  'Oxidation',
  'UNIMOD:21',
  'U:Acetyl|INFO:seen twice',
  '+70.041865',
  'Formula:[13C2]C-2H4',
  'Formula:Zn:z+2',
  'Glycan:HexNAc2Hex3',
  'Cation:Fe[III]',
);
const optional = (text: fc.Arbitrary<string>) => fc.oneof(fc.constant(''), fc.constant(''), text);
const join = (...parts: fc.Arbitrary<string>[]) => fc.tuple(...parts).map((all) => all.join(''));
const bracketed = tag.map((text) => `[${text}]`);
const residues = (minLength: number, maxLength: number) =>
  fc.array(join(residue, optional(bracketed)), { minLength, maxLength }).map((all) => all.join(''));

const globals = join(
  optional(fc.constantFrom('<13C>', '<15N>', '<D>')),
  optional(fc.constantFrom('<[Carbamidomethyl]@C>', '<[TMT6plex]@K,N-term>', '<[+14]@C-term:K>')),
);
const nTerm = optional(bracketed.map((text) => `${text}-`));
const cTerm = optional(bracketed.map((text) => `-${text}`));

/** One chain whose modifications all have a site. */
export const plainPeptide = join(globals, nTerm, residues(2, 12), cTerm);

const stretch = fc.oneof(
  residues(1, 4),
  join(
    residues(1, 3).map((text) => `(${text})`),
    bracketed,
  ),
  residues(1, 3).map((text) => `(?${text})`),
  fc.constantFrom('B', 'Z', 'S[Phospho#g1(0.9)]GT[#g1]', 'C[-2.01565#XL1]AC[#XL1]'),
);

/** One chain with any kind of uncertainty. */
export const uncertainChain = join(
  optional(fc.constantFrom('[Phospho]?', '[Methyl]^2[Oxidation]?')),
  optional(fc.constant('{Glycan:Hex}')),
  nTerm,
  fc.array(stretch, { minLength: 2, maxLength: 4 }).map((all) => all.join('')),
  cTerm,
);

const ion = join(
  optional(fc.constant('(>>a name)')),
  fc.array(uncertainChain, { minLength: 1, maxLength: 2 }).map((all) => all.join('//')),
  optional(fc.constantFrom('/2', '/-1', '/[Na:z+1^2,H:z+1]', '/1[+2Na+,-H+]')),
);

export const anyProForma = join(
  globals,
  fc.array(ion, { minLength: 1, maxLength: 2 }).map((all) => all.join('+')),
);

const several = (...choices: string[]) =>
  fc.array(fc.constantFrom(...choices), { maxLength: 2 }).map((all) => all.join(''));

/** A label in canonical form. */
export const anyLabel = join(
  optional(fc.constant('&')),
  optional(fc.nat(3).map((reference) => `${reference}@`)),
  fc.oneof(
    join(fc.constantFrom(...'a b c d v w x y z da wb'.split(' ')), fc.constantFrom('1', '2', '12')),
    plainPeptide.map((sequence) => `y2{${sequence}}`),
    fc.constantFrom('m2:4', 'p', 'IK', 'IK[Acetyl]', 'r[Cation:Fe[III]]', 'f{C13H9}', '?', '?17'),
    fc.constantFrom('_{a, b}', 's{CN=C=O}'),
  ),
  several('-H2O', '-2NH3', '+H', '-[HexNAc(2)]', '-H2[18O1]'),
  several('+i', '-2i', '+i15N', '+iA'),
  fc.constantFrom('', '^2', '^-1', '[M+Na]', '[M-2H]^2', '[M+Fe]^3', '[M-e]'),
  optional(fc.constantFrom('/1.4ppm', '/-0.0000001')),
  optional(fc.constantFrom('*0.25', '*1')),
);

/** Valid text with a few characters changed, which reaches deeper than random text does. */
export function damaged(valid: fc.Arbitrary<string>): fc.Arbitrary<string> {
  const edit = fc.tuple(
    fc.nat(),
    fc.nat(2),
    several(...'[]{}()<>+-^/*@#|?,:. 09\u2212é'.split('')),
  );
  return fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.tuple(valid, fc.array(edit, { minLength: 1, maxLength: 3 })).map(([text, edits]) =>
      edits.reduce((edited, [place, removed, added]) => {
        const index = place % (edited.length + 1);
        return edited.slice(0, index) + added + edited.slice(index + removed);
      }, text),
    ),
  );
}
