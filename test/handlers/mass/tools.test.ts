import { describe, expect, test } from 'vitest';
import type { CompactTable, IonRecords } from '../../../generated/contracts/types.js';
import { startServer } from '../../support/server.js';

const server = await startServer({ bin: 'paftacular-mcp' });
const calculate = (request: object) => server.callTool('calculate_ion', { request });
const noticesOf = async (request: object) =>
  (await calculate(request)).envelope.data?.ion.notices.join(' ');
const SIXTY = 'ACDEFGHIKLMNPQRSTVWY'.repeat(3);

// Masses are from pyteomics 5.0.2.
describe('one ion', () => {
  test('an uncertain site gives both values, in calculations and resolutions', async () => {
    const request = { annotation: 'b2', analyte: '[Phospho]?PEPTIDE' };
    const { data } = (await calculate(request)).envelope;
    expect(data).toMatchObject({ mz_th: expect.closeTo(227.102633, 5), ion: { sequence: 'PE' } });
    expect(data?.ion.notices[0]).toMatch(/227\.102633.*307\.068964/);
    const resolved = await server.call('resolve_annotation', { request });
    expect(resolved.data?.notices[0]).toContain('307.068964');
  });

  test('lower-case letters among capitals, which may mark modified residues, get a notice', async () => {
    expect(await noticesOf({ annotation: 'y2', analyte: 'PEPmK' })).toMatch(/Lower-case/);
    expect(await noticesOf({ annotation: 'y2', analyte: 'pepmk' })).not.toMatch(/Lower-case/);
  });

  test('an ion that cannot exist is an error with no number', async () => {
    const { envelope, isError } = await calculate({ annotation: 'y2-500', analyte: 'PEPK' });
    expect(isError).toBe(true);
    expect(envelope.data).toMatchObject({
      status: 'error',
      mz_th: null,
      property_errors: { mz: { code: 'invalid_result' } },
    });
  });

  test('negative counts have a composition and no formula', async () => {
    const properties = ['formula', 'composition'];
    const { envelope } = await calculate({ annotation: 'b2-H2O', mode: 'offsets', properties });
    expect(envelope.data).toMatchObject({ status: 'partial', composition: { H: -1, O: -1 } });
  });

  test('a contaminant or a small ion does not use the analyte', async () => {
    for (const annotation of ['0@a2{AA}', 'IY', 'r[TMT126]', 'f{C13H9}']) {
      const alone = (await calculate({ annotation })).envelope.data;
      const beside = (await calculate({ annotation, analyte: 'PEPK' })).envelope.data;
      expect(beside).toMatchObject({ status: 'success', mz_th: alone?.mz_th });
    }
    const lone = await calculate({ annotation: '0@y2', analyte: 'PEPK' });
    expect(lone.envelope.error?.code).toBe('missing_context');
    const listed = await calculate({
      annotation: '0@y2',
      analytes: [{ reference: 0, sequence: 'PEK' }],
    });
    expect(listed.envelope.data?.mz_th).toBeCloseTo(276.155397, 5);
  });

  test('a returned dictionary calculates again without the analyte', async () => {
    const first = await calculate({
      annotation: 'y2{M[UNIMOD:35]K}',
      analyte: '<[Oxidation]@M><[Acetyl]@N-term>PEMK',
    });
    expect(first.envelope.data?.ion.sequence).toBe('<[Oxidation]@M>MK');
    const { envelope } = await calculate({ annotation: first.envelope.data?.ion.annotation });
    expect(envelope.data).toMatchObject({
      context_source: 'resolved',
      mz_th: expect.closeTo(294.148204, 5),
    });
  });

  test('a dictionary cannot smuggle a charge into a loss', async () => {
    const { envelope } = await calculate({ annotation: 'IK-NH3' });
    const neutral_losses = [
      { count: -1, base_formula: 'NH3^2', base_mass: null, base_reference: null },
    ];
    const annotation = { ...envelope.data?.ion.annotation, neutral_losses };
    const { error } = await server.call('serialize_annotation', { request: { annotation } });
    expect(error?.code).toBe('invalid_input');
  });

  test('the average mass is labelled as such', async () => {
    const request = { annotation: 'p', analyte: 'PEPTIDE', mass_type: 'average' };
    expect((await calculate(request)).envelope.data).toMatchObject({
      mass_type: 'average',
      mz_th: expect.closeTo(800.831, 2),
    });
    expect(await noticesOf({ ...request, analyte: 'PEK[+8.0142]' })).toContain('mass alone');
    expect((await calculate({ ...request, annotation: 'p+i' })).isError).toBe(true);
  });

  test('a rounded mass is used as written, and its likely name is offered', async () => {
    expect(await noticesOf({ annotation: 'y2-CH4OS', analyte: 'SPAM[+15.995]' })).toContain(
      'Oxidation',
    );
  });

  test.each(['PEM[MOD:00719]K', 'PEM[RESID:AA0581]K'])(
    'a new server loads the table that %s needs',
    async (analyte) => {
      const fresh = await startServer();
      const requests = [{ annotation: 'y2', analyte }, { annotation: 's{CN=C=O}[M+H]' }];
      const { data } = await fresh.call('calculate_ions', { request: { requests } });
      expect((data as IonRecords).records.map(({ result }) => result?.mz_th)).toEqual([
        expect.closeTo(294.148204, 5),
        expect.closeTo(58.02874, 5),
      ]);
    },
  );
});

describe('batches', () => {
  test('all b and y ions of 60 residues at three charges are one small table', async () => {
    const request = { analyte: SIXTY, charges: [1, 2, 3] };
    const refused = await server.call('generate_fragments', { request });
    expect(refused.error).toMatchObject({ code: 'request_limit' });
    expect(refused.error?.message).toContain('"table"');
    const envelope = await server.call('generate_fragments', {
      request: { ...request, format: 'table' },
    });
    const { columns, rows } = envelope.data as CompactTable;
    expect(columns).toEqual(['annotation', 'mass_da', 'mz_th']);
    expect(rows).toHaveLength(354);
    expect(rows[4]).toEqual(['b2^2', expect.closeTo(176.060852, 5), expect.closeTo(88.030426, 5)]);
    expect(JSON.stringify(envelope).length).toBeLessThan(13_000);
  });

  test('a table shows alternatives, errors and chains', async () => {
    const analyte = 'S[Phospho#g1]T[#g1]K+C[X:Disulfide#XL1]C[#XL1]';
    const request = { analyte, series: ['y'], properties: ['mz'], format: 'table' };
    expect((await server.call('generate_fragments', { request })).data).toEqual({
      columns: ['annotation', 'mz_th', 'alternatives', 'error'],
      rows: [
        ['1@y1', 147.112804, null, null],
        ['1@y2', 248.160483, '328.126814', null],
        ['2@y1', null, null, expect.stringContaining('still holds')],
      ],
      notices: [expect.stringContaining('Ambiguous')],
    });
  });

  test('over 100 items need the table format', async () => {
    const items = Array.from({ length: 101 }, () => ({ annotation: 'IH' }));
    const calls = [
      ['calculate_ions', { requests: items }],
      ['match_mz', { observed_mz: 110.0715, candidates: items }],
      ['parse_annotations', { records: items.map(({ annotation }) => annotation) }],
    ] as const;
    for (const [tool, request] of calls) {
      expect((await server.call(tool, { request })).error?.code).toBe('invalid_arguments');
      const { data } = await server.call(tool, { request: { ...request, format: 'table' } });
      expect((data as CompactTable).rows).toHaveLength(101);
    }
  });

  test('match_mz says when another placement would match', async () => {
    const candidates = [{ annotation: 'b2', analyte: '[Phospho]?PEPTIDE' }];
    const request = { observed_mz: 307.069, candidates, format: 'table' };
    expect((await server.call('match_mz', { request })).data).toMatchObject({
      matching_indices: [],
      notices: expect.arrayContaining([expect.stringContaining('307.068964 is within')]),
    });
  });

  test('confidences over 1 in all are parsed with a warning', async () => {
    const request = { records: ['y2*0.8,b2*0.8', 'y2*0.1,b2*0.2,a2*0.7'] };
    const warned = { notices: [expect.stringContaining('more than 1')] };
    expect((await server.call('parse_annotations', { request })).data).toMatchObject({
      records: [
        { annotations: [warned, warned] },
        { annotations: [{ notices: [] }, { notices: [] }, { notices: [] }] },
      ],
    });
  });

  test.each([
    ['request_limit', 'parse_annotations', { records: ['é'.repeat(8193)] }],
    ['request_limit', 'parse_annotations', { records: Array(17).fill('p'.repeat(16_000)) }],
    ['request_limit', 'parse_annotations', { records: Array(6).fill('é'.repeat(8000)) }],
    ['result_limit', 'generate_fragments', { analyte: SIXTY.repeat(250), format: 'table' }],
    [
      'result_limit',
      'generate_fragments',
      { analyte: SIXTY.repeat(100), positions: Array.from({ length: 50 }, (_, n) => 5000 + n) },
    ],
  ] as const)('%s refuses too large a call of %s', async (code, tool, request) => {
    expect(await server.call(tool, { request })).toMatchObject({ data: null, error: { code } });
  });
});

test.each([
  ['[Deamidated]^127?', 'result_limit', /over 512 KiB/],
  ['[Oxidation]^20[Phospho]^20?', 'invalid_input', /over 128 masses/],
])('a table of %s with too many alternatives is refused whole', async (prefix, code, words) => {
  const request = { analyte: prefix + SIXTY.repeat(5), format: 'table' };
  const { error } = await server.call('generate_fragments', { request });
  expect(error).toMatchObject({ code, message: expect.stringMatching(words) });
});
