import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  MzPafError,
  parseAnnotation,
  parseAnnotations,
  writeAnnotation,
} from '../../../src/mass/index.js';
import { anyLabel, damaged, SEEDED } from '../arbitraries.js';

const tidy = (text: string) => parseAnnotations(text).map((label) => writeAnnotation(label));

// Valid by the text of mzPAF 1.0.1, though one of its grammars or paftacular 2.0.0 refuses each.
test.each([
  ...'a b c d v w x y z da db wa wb'.split(' ').map((series) => `${series}3`),
  '0@_{Urocanic Acid}',
  's{CN=C=O}[M-e]',
  'y6[M+[2H2]]^2',
  'y5[M+[15N1]H4]',
  'p-[HexNAc(2)]',
  'p-[TMT126-ETD]',
  'p-[Cation:Fe[III]]',
  'r[Cation:Fe[III]]',
  'y2+iA',
  'y2+2i13C+i15N',
  'm3:6{PEPT}',
  'IU',
  '&1@y7-H2O+i[M+NH4+H]^2/-0.2ppm*0.5',
])('%s is written as it was read', (text) => {
  expect(tidy(text)).toEqual([text]);
});

test.each([
  ['y02-1H2O^+2/+1.40ppm*.5', ['y2-H2O^2/1.4ppm*0.5']],
  ['y2-17.03^1', ['y2-17.03000']],
  ['y2/0.00000010*1.0', ['y2/0.0000001*1']],
  ['y2[M-H]^-1', ['y2[M-H]']],
  ['0@y1{K}, 0@b2{LL}', ['0@y1{K}', '0@b2{LL}']],
  ['y2{<[Oxidation]@M,W>MK},_{a,b}', ['y2{<[Oxidation]@M,W>MK}', '_{a,b}']],
  [' \t', []],
])('%j is tidied to %j', (text, labels) => {
  expect(tidy(text)).toEqual(labels);
});

test('brackets are told apart by what they hold', () => {
  expect(parseAnnotation('IK[M+K]')).toMatchObject({
    ion: { modification: null },
    adducts: [{ count: 1, formula: 'K' }],
  });
  expect(parseAnnotation('p-[2H1]-[2HPG]').losses.map(({ kind }) => kind)).toEqual([
    'formula',
    'name',
  ]);
});

test('carriers give the charge its sign, and strict output leaves the minus out', () => {
  expect(parseAnnotation('y3[M-2H]^2').charge).toBe(-2);
  expect(parseAnnotation('y3[M+HCOO]').charge).toBe(-1);
  expect(writeAnnotation(parseAnnotation('y3^-1'))).toBe('y3^-1');
  expect(writeAnnotation(parseAnnotation('y3^-2'), { strict: true })).toBe('y3^2');
});

test.each([
  ['y2{K}-H2O}', 9, 0, 'found "}"'],
  ['y3{PEK}[M+2Na]', 0, 0, '^2'],
  ['y3{PEK}[M+H]^2', 0, 0, 'a charge of 1, not 2'],
  ['b2, y5+0i', 4, 1, 'other than 0'],
  ['y2*', 0, 0, 'from 0 to 1'],
  ['y2[M+]', 2, 0, 'an adduct'],
  ['y99999999999999999999', 0, 0, 'whole number'],
  ['y2,b3{PE', 8, 1, 'Expected "}"'],
  ['y3++', 2, 0, '"y3^2"'],
  ['y3(2+)', 2, 0, '"y3^2"'],
  ['y3 2+', 2, 0, '"y3^2"'],
  ['Y3', 0, 0, '"y3"'],
  ['z.3', 0, 0, '"z3"'],
  ['y3\u2212H2O', 2, 0, '"y3-H2O"'],
  ['y3^2-H2O', 4, 0, '"y3-H2O^2"'],
  ['y2+i-NH3', 4, 0, '"y2-NH3+i"'],
  ['y2+iN', 4, 0, '"y2+i15N"'],
  ['m2-4', 0, 0, '"m2:4"'],
])('%j is refused at %i in part %i, saying %s', (text, position, annotationIndex, words) => {
  expect(() => parseAnnotations(text)).toThrow(
    expect.objectContaining({ position, annotationIndex, message: expect.stringContaining(words) }),
  );
});

test('writing and parsing undo each other', () => {
  const property = fc.property(fc.array(anyLabel, { maxLength: 3 }), (labels) => {
    expect(tidy(labels.join(','))).toEqual(labels);
  });
  fc.assert(property, SEEDED);
});

test('any text is refused with a short MzPafError, or has a stable tidy form', () => {
  const property = fc.property(damaged(anyLabel), (text) => {
    let labels;
    try {
      labels = tidy(text);
    } catch (error) {
      expect(error).toBeInstanceOf(MzPafError);
      expect((error as MzPafError).message.length).toBeLessThan(400);
      return;
    }
    expect(tidy(labels.join(','))).toEqual(labels);
  });
  fc.assert(property, { ...SEEDED, numRuns: 3000 });
});
