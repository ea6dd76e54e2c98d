import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseProForma, ProFormaError, writeProForma } from '../../../src/mass/index.js';
import { anyProForma, damaged, SEEDED } from '../arbitraries.js';

function errorOf(text: string): ProFormaError {
  try {
    parseProForma(text);
  } catch (error) {
    if (error instanceof ProFormaError) return error;
    throw error;
  }
  throw new Error(`${text} was accepted.`);
}

test('a tag on the last residue and one on the C-terminus stay apart', () => {
  const [{ placed }] = parseProForma('PEPK[TMT6plex]-[Amidated]').ions[0].chains;
  expect(placed.map(({ site, modification }) => [site, modification.text])).toEqual([
    [4, 'TMT6plex'],
    [5, 'Amidated'],
  ]);
});

test('labels, scores and placement rules are read', () => {
  const text = '[Oxidation|Position:M,N-term:Q|Limit:2|CoMKP]^3?S[Phospho#g1(0.9)]K[#xl1]';
  const [{ unlocalised, placed }] = parseProForma(text).ions[0].chains;
  expect(unlocalised).toMatchObject([
    {
      count: 3,
      modification: {
        tags: [{ kind: 'name', name: 'Oxidation' }],
        rules: {
          positions: [{ residue: 'M' }, { terminus: 'N', residue: 'Q' }],
          limit: 2,
          besidePlaced: true,
          besideUnplaced: false,
        },
      },
    },
  ]);
  expect(placed.map(({ modification }) => modification.label)).toEqual([
    { kind: 'group', name: 'G1', score: 0.9 },
    { kind: 'link', name: 'XL1', score: null },
  ]);
});

test.each([
  ['K[+70.041865]', 'K[+70.041865]'],
  ['peptide', 'PEPTIDE'],
  ['[Phospho][Phospho]?PEPTIDE', '[Phospho]^2?PEPTIDE'],
  ['{Hex}[Phospho]?PEPTIDE', '[Phospho]?{Hex}PEPTIDE'],
  ['EMEVEESPEK/3[+2Na+,+H+]', 'EMEVEESPEK/[Na:z+1^2,H:z+1]'],
  ['PEPK/-2[2I-]', 'PEPK/[I:z-1^2]'],
  ['PEPK/1[+2Na+,-H+]', 'PEPK/1[+2Na+,-H+]'],
  ['(>>>all)(>>ion)(>a (b))(AA)[+1](?CD)', '(>>>all)(>>ion)(>a (b))(AA)[+1](?CD)'],
])('%s is written %s', (text, written) => {
  expect(writeProForma(parseProForma(text))).toBe(written);
});

test.each([
  ['[UNIMOD:5]-[UNIMOD:385]-PEPTIDE', 0, '[UNIMOD:5][UNIMOD:385]-PEPTIDE'],
  ['[Acetyl]PEPTIDE', 8, '[Acetyl]-PEPTIDE'],
  ['PEP TIDE', 3, 'PEPTIDE'],
  ['PEPTIDE\u2212[Amidated]', 7, 'PEPTIDE-[Amidated]'],
  ['PEPTIDE++', 8, 'PEPTIDE/2'],
  ['PEPTIDE/2+', 10, 'PEPTIDE/2'],
])('%s is refused at %i, with the repair %s', (text, position, repair) => {
  const error = errorOf(text);
  expect(error).toMatchObject({ position, suggestions: [repair] });
  expect(error.message).toContain(repair);
});

test.each([
  ['', 0, 'a residue letter'],
  ['SAM[PK', 3, 'never closed'],
  ['SAM[]PK', 4, 'expected a name'],
  ['ACM(ox)K', 7, 'after a range'],
  ['S[Phospho#g 1]K', 2, 'expected a label'],
  ['<99C>PEK', 1, 'no such isotope'],
  ['<13C><14C>PEK', 6, 'one label'],
  ['PEK/2[+2Na+,+H+]', 4, 'a charge of 3, not 2'],
  ['PEK/[Xx:z+1]', 5, 'formula of a charge carrier'],
  ['[Oxidation]^100000000?PEPTIDE', 22, 'limit is 1000 copies'],
  ['PEK/[Na:z+1^99999999]', 20, 'limit is 1000 copies'],
  ['PEK/99999999', 12, 'limit is 100000 charges'],
])('%j is refused at %i: %s', (text, position, reason) => {
  expect(errorOf(text)).toMatchObject({ position, reason: expect.stringContaining(reason) });
});

test('an error quotes only the stretch around the fault', () => {
  const { message } = errorOf(`${'A'.repeat(5000)}KK!RR${'G'.repeat(5000)}`);
  expect(message).toContain('KK!RR');
  expect(message.length).toBeLessThan(250);
});

test('writing and parsing undo each other', () => {
  const property = fc.property(anyProForma, (text) => {
    expect(writeProForma(parseProForma(text))).toBe(text);
  });
  fc.assert(property, SEEDED);
});

test('any text is refused with a ProFormaError, or can be written and read again', () => {
  const property = fc.property(damaged(anyProForma), (text) => {
    let parsed;
    try {
      parsed = parseProForma(text);
    } catch (error) {
      expect(error).toBeInstanceOf(ProFormaError);
      return;
    }
    expect(parseProForma(writeProForma(parsed))).toEqual(parsed);
  });
  fc.assert(property, { ...SEEDED, numRuns: 3000 });
});
