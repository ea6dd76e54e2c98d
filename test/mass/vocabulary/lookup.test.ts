import { beforeAll, describe, expect, test } from 'vitest';
import { loadAllTables, TablePending, withTables } from '../../../src/mass/on-demand.js';
import {
  findByAccession,
  findByName,
  findReferenceMolecule,
  suggestNames,
} from '../../../src/mass/vocabulary/index.js';

test('Unimod is always there; another vocabulary loads on first use', async () => {
  expect(findByName('oxidation')?.accession).toBe('UNIMOD:35');
  expect(() => findByAccession('XLMOD', '02001')).toThrow(TablePending);
  const entry = await withTables(() => findByAccession('XLMOD', '02001'));
  expect(entry?.name).toBe('DSS');
});

describe('with every table loaded', () => {
  beforeAll(loadAllTables);

  // Masses as the vocabularies list them; the glycan's is from rustyms 0.10.
  test.each([
    ['UNIMOD', '12', 450.275205, 'C20H26[2H8]N4O5S'],
    ['UNIMOD', '1876', 138.06808, 'C8H10O2'],
    ['MOD', '46', 79.966331, 'HO3P'],
    ['RESID', 'aa0581', 15.994915, 'O'],
    ['XLMOD', '01094', 170.11676112, null],
    ['GNO', 'g14660ib', 365.132196, 'C14H23NO10'],
  ] as const)('%s:%s', (vocabulary, id, massDa, formula) => {
    expect(findByAccession(vocabulary, id)).toMatchObject({ massDa, formula });
  });

  test('a charged term weighs as the ion: trimethyl and a proton', () => {
    expect(findByAccession('MOD', '00083')).toMatchObject({ charge: 1, formula: 'C3H7' });
    expect(findByAccession('MOD', '00083')?.massDa).toBeCloseTo(42.04695 + 1.007276, 6);
    expect(findByAccession('MOD', '00855')).toMatchObject({ charge: 0, massDa: 42.04695 });
  });

  test('the mass of a RESID entry depends on the residue that it is made from', () => {
    expect(findByAccession('RESID', 'AA0031', 'Q')?.massDa).toBe(-17.026549);
    expect(findByAccession('RESID', 'AA0031', 'E')?.massDa).toBe(-18.010565);
    expect(findByAccession('RESID', 'AA0031')?.massDa).toBeNull();
    expect(findByName('L-methionine sulfone', 'RESID')?.massDa).toBe(31.989829);
  });

  test('a site has its neutral losses', () => {
    const site = findByName('Oxidation')?.sites.find(({ residue }) => residue === 'M');
    expect(site).toMatchObject({ common: true, losses: [{ massDa: 63.998285, formula: 'CH4OS' }] });
  });

  test('a bare name falls back on PSI-MOD, and is never a synonym', () => {
    expect(findByName('o-phospho-l-serine')?.accession).toBe('MOD:00046');
    expect(findByName('Deamidation')).toBeUndefined();
    expect(findByAccession('UNIMOD', '')).toBeUndefined();
  });

  test.each([
    ['Deamidation', 'Deamidated'],
    ['TMT10plex', 'TMT6plex'],
    ['Phosphorylation', 'Phospho'],
    ['Oxidatoin', 'Oxidation'],
    ['Carbamidomethylation', 'Carbamidomethyl'],
    ['GlyGly', 'GG'],
  ])('%s suggests %s', (name, meant) => {
    expect(suggestNames(name)[0]).toBe(meant);
  });

  test('a name like no other suggests nothing', () => {
    expect(suggestNames('qqqqzzzz')).toEqual([]);
  });
});

test('reference molecules match in any case, with the side chains mended', () => {
  expect(findReferenceMolecule('tmt126')).toMatchObject({ name: 'TMT126', kind: 'reporter' });
  expect(findReferenceMolecule('sidechain_D')?.formula).toBe('C2H3O2');
});
