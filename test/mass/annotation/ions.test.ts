import { beforeAll, describe, expect, it } from 'vitest';
import { annotateSpectrum, type Fragmentation, loadAllTables } from '../../../src/mass/index.js';
import { firstLabels, flat } from './labels.js';

beforeAll(loadAllTables);

// Unless a case says otherwise, m/z values are those of pyteomics 5.0.2, with Unimod's masses.
describe('the ions that are looked for', () => {
  it.each<[string, string, Fragmentation, number]>([
    ['y3', 'PEPTIDE/2', 'hcd', 376.171441],
    ['b3', 'PEPTIDE/2', 'cid', 324.155397],
    ['a3', 'PEPTIDE/2', 'hcd', 296.160483],
    ['x3', 'PEPTIDE/2', 'uvpd', 402.150706],
    ['c3', 'PEPTIDE/2', 'etd', 341.181946],
    ['z4', 'PEPTIDE/2', 'ead', 461.200396],
    ['z3+H', 'PEPTIDE/2', 'ethcd', 361.160542],
    ['w3', 'AGLEK/2', 'etd', 330.165962],
    ['b2^2', '[Acetyl]-PEPTIDE/2', 'hcd', 135.060237],
    ['b3-H2O', 'HSEAK/2', 'hcd', 336.130246],
    ['y2-CH4OS', 'SPAM[UNIMOD:35]/1', 'hcd', 173.092069],
    ['y2-CH4OS', 'SPAM[+15.995]/1', 'hcd', 173.092069],
    ['y2-CH4OS', 'SPAM[MOD:00719]/1', 'hcd', 173.092069],
    ['y1-[15N1]H3', 'AAK[Label:13C(6)15N(2)]/2', 'hcd', 137.103419],
    ['IK-NH3+5i13C+i15N', 'AAK[Label:13C(6)15N(2)]/2', 'hcd', 90.094585],
    ['m3:6', 'MYPEPTIDEK/2', 'hcd', 425.203076],
    ['IK[Acetyl]-NH3', 'AK[Acetyl]GR/2', 'hcd', 126.09134],
    ['IY[Phospho]', 'AY[Phospho]GR/2', 'hcd', 216.042021],
    ['IF+i15N', '<15N>AFGR/2', 'hcd', 121.077811],
    ['p+H^3', 'PEPTIDE/4', 'etd', 267.796539],
    ['y3[M+Na]', 'PEPTIDE/[Na:z+1,H:z+1]', 'hcd', 398.153385],
    ['y3[M-H]', 'PEPTIDE/-2', 'hcd', 374.156888],
    ['p[M-2H]^2', 'PEPTIDE/-2', 'cid', 398.672706],
    ['r[Phospho][M-H]', 'AS[Phospho]K/-1', 'hcd', 78.959054],
    // The reference molecules of mzPAF 1.0.1, Appendix B.
    ['r[TMT127N]', '[TMT6plex]-AAK/2', 'hcd', 127.124761],
    ['r[TMT134N]', '[+304.2071]-AAK/2', 'hcd', 134.148245],
    ['r[iTRAQ114]', '[iTRAQ4plex]-AAK/2', 'hcd', 114.11068],
    ['r[HexNAc]', 'AAS[HexNAc]K/2', 'hcd', 204.086649],
    ['r[HexNAc]+[Hex]', 'AAT[GNO:G14660IB]K/2', 'hcd', 366.139472],
    ['p-5[Hex]-[HexNAc]^2', 'EEQYN[Glycan:HexNAc2Hex5]STYR/3', 'hcd', 696.799328],
    ['p-5[Hex]-2[HexNAc]^2', '{Glycan:HexNAc2Hex5}EEQYNSTYR/3', 'hcd', 595.259642],
    ['p-4[Hex]^2', 'EEQYN[Hex(5)HexNAc(2)]STYR/3', 'hcd', 879.365427],
    ['y5-5[Hex]-2[HexNAc]', 'EEQYN[Glycan:HexNAc2Hex5]STYR/3', 'hcd', 640.304915],
    ['1@b2', 'AK[X:DSSO#XL1]R//GK[#XL1]LR/3', 'hcd', 830.455285],
    ['2@y2', 'AK[X:DSSO#XL1]R//GK[#XL1]LR/3', 'hcd', 288.203016],
    ['1@_{cleaved_chain}+C3H2O', 'AK[X:DSSO#XL1]R//GK[#XL1]LR/3', 'cid', 428.261594],
    ['1@_{cleaved_chain}+C3H2OS', 'AK[+158.004#XL1]R//GK[#XL1]LR/3', 'cid', 460.233664],
    ['1@_{cleaved_chain}', 'AC[X:Disulfide#XL1]K//GC[#XL1]LR/3', 'etd', 321.159103],
    ['2@y3', 'AAGK/2+PEPTIDE/2', 'hcd', 376.171441],
    ['b2+HPO3', '[Phospho]?PEPTIDE/2', 'hcd', 307.068964],
  ])('finds %s of %s under %s', (label, analyte, fragmentation, mz) => {
    expect(firstLabels(analyte, [mz], { fragmentation, tolerance: 2 })).toEqual([label]);
  });

  it.each<[string, string, Fragmentation, number]>([
    ['c2 before proline', 'PEPTIDE/2', 'etd', 244.129183],
    ['z5 at proline', 'PEPTIDE/2', 'ethcd', 558.253159],
    ['a c ion by heat', 'PEPTIDE/2', 'hcd', 341.181946],
    ['a b ion by electrons alone', 'PEPTIDE/2', 'etd', 324.155397],
    ['a cation in negative mode', 'PEPTIDE/-2', 'hcd', 376.171441],
    ['a reporter without its tag', 'AAK/2', 'hcd', 127.124761],
    ['an oxonium ion of a sugar that is not there', 'AAS[HexNAc]K/2', 'hcd', 292.102693],
    ['a fragment that a loop holds', 'K[X:DSS#XL1]PEK[#XL1]R/2', 'hcd', 226.155003],
    ['a stub of a linker that does not cleave', 'AK[X:DSS#XL1]R//GK[#XL1]LR/3', 'cid', 428.261594],
  ])('does not find %s', (_, analyte, fragmentation, mz) => {
    expect(firstLabels(analyte, [mz], { fragmentation })).toEqual(['?']);
  });

  it('names what a Y ion keeps', () => {
    const { matches } = annotateSpectrum('EEQYN[Glycan:HexNAc2Hex5]STYR/3', flat([696.799328]));
    expect(matches[0]?.[0]?.note).toBe('Y: peptide + HexNAc1');
  });

  it('narrows the search on request', () => {
    const peaks = [376.171441, 324.155397, 358.160877, 188.589359];
    expect(firstLabels('PEPTIDE/2', peaks)).toEqual(['y3', 'b3', 'y3-H2O', 'y3^2']);
    const options = { ionTypes: ['y'], losses: false, maxCharge: 1 } as const;
    expect(firstLabels('PEPTIDE/2', peaks, options)).toEqual(['y3', '?', '?', '?']);
  });

  it("ranks the caller's own ions first, and needs no analyte for them", () => {
    const ions = ['f{C13H9}', { name: 'heme', mz: 616.1773 }];
    expect(firstLabels(undefined, [165.069877, 616.177], { ions })).toEqual([
      'f{C13H9}',
      '_{heme}',
    ]);
    expect(firstLabels('PEPTIDE/2', [296.160483], { ions: ['b3-CO'] })).toEqual(['b3-CO']);
    expect(firstLabels('PEPTIDE/-2', [374.156888], { ions: ['y3'], ionTypes: [] })).toEqual([
      'y3[M-H]',
    ]);
    expect(() => firstLabels('PEPTIDE', [100], { ions: ['y9'] })).toThrow(/"y9".*9 residues/);
  });
});
