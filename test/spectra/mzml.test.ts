import { deflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { entriesOf, outcomesOf, spectraOf } from './spectrum-files.js';

const cv = (accession: string, value = '', name = '') =>
  `<cvParam accession="MS:${accession}" name="${name}" value="${value}"/>`;
const array = (params: string, data: string | Buffer) =>
  `<binaryDataArray>${params}<binary>${data.toString('base64')}</binary></binaryDataArray>`;
const spectrum = (length: number, body: string, title = 'ok') =>
  `<spectrum id="scan=7" defaultArrayLength="${length}">${cv('1000796', title)}${body}</spectrum>\n`;
const mzml = (spectra: string, groups = '') =>
  `<?xml version="1.0"?>\n<mzML>${groups}<run><spectrumList>\n${spectra}</spectrumList></run></mzML>`;

const MZ = cv('1000514');
const INTENSITY = cv('1000515');
const ZLIB = cv('1000574', '', 'zlib compression');
const doubles = Buffer.from(Float64Array.of(148.0604, 227.1026).buffer);
const floats = Buffer.from(Float32Array.of(20, 100.5).buffer);
const INTENSITIES = array(INTENSITY + cv('1000521'), floats);
const PEAKS = array(MZ + cv('1000523') + ZLIB, deflateSync(doubles)) + INTENSITIES;

describe('mzML', () => {
  it('reads the header from the first selected ion, and zlib and plain arrays', async () => {
    const ion = (mz: string, charge: string) =>
      `<selectedIon>${cv('1000744', mz)}${cv('1000041', charge)}</selectedIon>`;
    const body = `${cv('1000511', '2')}${cv('1000129')}<userParam name="sequence" value="PEPTIDE"/>
      <scan><cvParam accession="MS:1000016" value="1.5" unitAccession="UO:0000031"/></scan>
      <precursor><isolationWindow>${cv('1000827', '399')}</isolationWindow>
        ${ion('398.67', '2')}${ion('500', '3')}
        <activation>${cv('1000598')}${cv('1002678')}</activation></precursor>${PEAKS}`;
    expect(await spectraOf(mzml(spectrum(2, body, 'a &amp; b')))).toMatchObject([
      {
        line: 3,
        title: 'a & b',
        nativeId: 'scan=7',
        scan: 7,
        msLevel: 2,
        precursorMz: 398.67,
        charges: [-2],
        retentionTimeSeconds: 90,
        activation: 'ethcd',
        peptide: 'PEPTIDE',
        mz: [148.0604, 227.1026],
        intensity: [20, 100.5],
      },
    ]);
  });

  it('takes an array type from a parameter group', async () => {
    const group = `<referenceableParamGroup id="g">${MZ}${cv('1000523')}</referenceableParamGroup>`;
    const body = array('<referenceableParamGroupRef ref="g"/>', doubles) + INTENSITIES;
    expect(await spectraOf(mzml(spectrum(2, body), group))).toMatchObject([
      { mz: [148.0604, 227.1026] },
    ]);
  });

  it('reads an empty array, packed or not', async () => {
    const body =
      array(MZ + cv('1000523') + ZLIB, 'eJwDAAAAAAE=') +
      array(INTENSITY + cv('1000521') + ZLIB, '');
    expect(await spectraOf(mzml(spectrum(0, body)))).toMatchObject([{ mz: [], intensity: [] }]);
  });

  // Encoded by pynumpress 0.1.5, which wraps the reference implementation.
  const linear = 'QUMNGQAAAADgH+UOrMt3GZ4lXWUFwNQzEC1HS8YJB4cggA==';
  const linearZlib = 'eJxzdOaVZACCB/JP+dacLpecpxqbynrgirGArrv3MU72doUGAK5UCsE=';
  const pic = array(INTENSITY + cv('1002313'), 'h/YBMHERIdJQJzA=');
  const slof = array(INTENSITY + cv('1002314'), 'QLGTAAAAAAAAALowyzEQxP3/XRg=');
  const counts = [0, 15, 16, 70000, 2118353, 3];
  const closeTo = (values: number[]) => values.map((value) => expect.closeTo(value, 5));

  it.each([
    [array(MZ + cv('1002312'), linear) + pic, counts],
    [array(MZ + cv('1000523') + cv('1002312') + ZLIB, linearZlib) + pic, counts],
    [
      array(MZ + cv('1002746'), linearZlib) + slof,
      [0, 15.000439, 16.00141, 69999.449748, 2118301.896909, 3.000055],
    ],
  ])('decodes numpress case %#', async (body, intensity) => {
    const [read] = await spectraOf(mzml(spectrum(6, body)));
    expect(read?.mz).toEqual(closeTo([100.0759, 171.1128, 171.1129, 300.1554, 1159.559, 1160]));
    expect(read?.intensity).toEqual(closeTo(intensity));
  });

  it.each([
    [array(MZ + cv('1003780', '', 'zstd compression'), doubles), '"zstd compression" is not supp'],
    [array(MZ + cv('1000523') + ZLIB, doubles), 'the m/z array cannot be read'],
    [array(MZ + cv('1000521'), doubles), 'it holds 4 values, not 2'],
    [array(MZ + cv('1000523'), doubles.subarray(3)), 'in the middle of a number'],
    [array(MZ + cv('1000523'), doubles), '2 m/z values but 0 intensities'],
    [`<userParam name=unquoted />${PEAKS}`, 'the XML is damaged'],
  ])('reports bad spectrum %# with its line and goes on', async (body, message) => {
    const [bad, good] = await outcomesOf(mzml(spectrum(2, body) + spectrum(2, PEAKS)));
    expect(bad).toMatch(/^3: /);
    expect(bad).toContain(message);
    expect(good).toBe('ok');
  });

  it('refuses a file that is cut short', async () => {
    await expect(entriesOf(mzml(spectrum(2, PEAKS)).slice(0, -60))).rejects.toThrow('cut short');
  });
});
