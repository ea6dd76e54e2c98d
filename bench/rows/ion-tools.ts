import { pick } from '../answers.js';
import { backboneIon, ionLabel, modifiedPeptide, peakLabel } from '../inputs/peptides.js';
import { type Random, times } from '../inputs/random.js';
import { PACES, type Row } from '../row.js';
import { toolCall } from './tool-calls.js';

/** paftacular takes a modification's listed mass, which has six decimals. */
export const MASS_TOLERANCE_DA = 1e-5;
const IONS = { counts: [10, 100], of: 'ions' };

interface IonTool extends Partial<Row> {
  tool: string;
  request?: (random: Random, size: number) => object;
  /** Where the answer is in the envelope. */
  answer: string;
}

/** Both servers get the same call. */
function ionTool({ tool, request, answer, ...row }: IonTool, tableColumn?: string): Row {
  return {
    name: tableColumn ? `${tool}-table` : tool,
    work: `\`${tool}\`${tableColumn ? ' as a table' : ''}`,
    peer: 'paftacular-mcp',
    tolerance: MASS_TOLERANCE_DA,
    pace: row.sizes ? PACES.milliseconds : PACES.microseconds,
    ...row,
    async trial(rig, size) {
      const ours = await rig.server('massaction');
      const peer = await rig.server('paftacular-mcp');
      const args = request ? { request: request(rig.random, size) } : {};
      const ourArgs = tableColumn ? { request: { ...args.request, format: 'table' } } : args;
      return {
        ours: toolCall(ours, tool, ourArgs, tableColumn ? columnReader(tableColumn) : answer),
        peer: toolCall(peer, tool, args, answer),
      };
    },
  };
}

function columnReader(column: string) {
  return (envelope: unknown) =>
    pick(envelope, `data.rows.*.${pick(envelope, 'data.columns.*').indexOf(column)}`);
}

/** In the default format, and as the table that the peer lacks. */
function batchTool(tool: IonTool): Row[] {
  const inFull = { ...tool, sizes: IONS, target: { ratio: 3, size: 100 } };
  return [ionTool(inFull), ionTool({ ...inFull, target: { ratio: 10, size: 100 } }, 'mz_th')];
}

export const ionRequest = (random: Random, analyte = modifiedPeptide(random)) => ({
  annotation: ionLabel(random),
  analyte,
});

function ionsOfOnePeptide(random: Random, count: number): object[] {
  const analyte = modifiedPeptide(random);
  return times(count, () => ionRequest(random, analyte));
}

const dictionaryOf = (position: number) => ({
  schema_version: 1,
  ion: { type: 'PeptideIon', series: 'y', position, sequence: null },
  analyte_reference: null,
  is_auxiliary: false,
  neutral_losses: [{ count: -1, base_formula: 'H2O', base_mass: null, base_reference: null }],
  isotopes: [],
  adducts: [],
  charge: 2,
  mass_error: null,
  confidence: null,
  resolved_sequence: null,
});

export const ionToolRows: Row[] = [
  ionTool({
    tool: 'calculate_ion',
    target: { ratio: 5 },
    request: (random) => ionRequest(random),
    answer: 'data.mz_th',
  }),
  ...batchTool({
    tool: 'calculate_ions',
    request: (random, size) => ({ requests: ionsOfOnePeptide(random, size) }),
    answer: 'data.records.*.result.mz_th',
  }),
  ...batchTool({
    tool: 'generate_fragments',
    request: (random, size) => ({ analyte: modifiedPeptide(random, size / 2 + 1) }),
    answer: 'data.records.*.result.mz_th',
  }),
  ...batchTool({
    tool: 'match_mz',
    request: (random, size) => ({
      observed_mz: random.between(200, 1500),
      candidates: ionsOfOnePeptide(random, size),
    }),
    answer: 'data.candidates.*.result.mz_th',
  }),
  ionTool({
    tool: 'parse_annotations',
    sizes: { counts: [50, 500], of: 'labels' },
    request: (random, size) => ({
      records: times(size / 5, () => times(5, () => peakLabel(random)).join(',')),
    }),
    answer: 'data.records.*.annotations.*.canonical',
  }),
  ionTool({
    tool: 'resolve_annotation',
    request: (random) => ionRequest(random),
    answer: 'data.sequence',
  }),
  ionTool({
    tool: 'build_annotation',
    request: (random) => ({ ion: backboneIon(random), charge: 2, neutral_losses: ['-H2O'] }),
    answer: 'data.canonical',
  }),
  ionTool({
    tool: 'serialize_annotation',
    request: (random) => ({ annotation: dictionaryOf(random.integer(1, 30)) }),
    answer: 'data.canonical',
  }),
  ionTool({ tool: 'get_capabilities', answer: 'data.limits.records' }),
];
