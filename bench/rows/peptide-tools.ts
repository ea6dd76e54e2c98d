import { pick, sorted } from '../answers.js';
import { modifiedPeptide, plainSequence } from '../inputs/peptides.js';
import { type Random, times } from '../inputs/random.js';
import { PACES, type Row } from '../row.js';
import { MASS_TOLERANCE_DA } from './ion-tools.js';
import { type Reader, toolCall } from './tool-calls.js';

type Call = [tool: string, request: object, reader: Reader];

interface PeptideTool extends Pick<Row, 'name' | 'work' | 'sizes'> {
  calls: (random: Random, size: number) => { ours: Call; peer: Call };
}

function peptideTool({ calls, ...row }: PeptideTool): Row {
  return {
    ...row,
    peer: 'peptacular-mcp',
    target: { ratio: 3 },
    tolerance: MASS_TOLERANCE_DA,
    pace: row.sizes ? PACES.milliseconds : PACES.microseconds,
    async trial(rig, size) {
      const { ours, peer } = calls(rig.random, size);
      const on = async (name: 'massaction' | 'peptacular-mcp', [tool, request, reader]: Call) =>
        toolCall(await rig.server(name), tool, { request }, reader);
      return { ours: await on('massaction', ours), peer: await on('peptacular-mcp', peer) };
    },
  };
}

/** Each has from 1 to 50 matches in Unimod, the peer's page size. */
const NAMES = ['Phospho', 'Oxidation', 'Acetyl', 'Carbamidomethyl', 'Deamidated', 'TMT', 'iTRAQ'];
const MASSES_DA = [79.9663, 15.9949, 42.0106, 57.0215, 0.984, 14.0157, 114.0429, 28.0313];
/** A short random protein may have no tryptic peptide of its own. */
const SURE_PEPTIDE = 'RASEQLVK';
/** The peer's defaults. */
const LIKE_THE_PEER = { vocabularies: ['unimod'], limit: 50 };

const namesAt = (path: string) => (envelope: unknown) => sorted(pick(envelope, path));

/** The peer does not search synonyms or descriptions, so it lists only these. */
const namesWith = (part: string) => (envelope: unknown) =>
  namesAt('data.matches.*.name')(envelope).filter((name) => new RegExp(part, 'i').test(name));

export const peptideToolRows: Row[] = [
  peptideTool({
    name: 'inspect_peptides',
    work: '`inspect_peptides`',
    sizes: { counts: [10, 100], of: 'peptides' },
    calls(random, size) {
      const peptides = times(size, () => modifiedPeptide(random));
      const inputs = peptides.map((annotation) => ({ annotation }));
      const measurements = ['neutral_mass', 'mz', 'composition'];
      return {
        ours: ['inspect_peptides', { peptides, charges: [2] }, 'data.records.*.result.mass_da'],
        // The peer's tool of the same name calculates nothing.
        peer: [
          'analyze_peptides',
          { inputs, measurements, charges: [2] },
          'records.*.neutral_mass',
        ],
      };
    },
  }),
  peptideTool({
    name: 'find_modifications-name',
    work: '`find_modifications` by name',
    calls(random) {
      const query = random.oneOf(NAMES);
      return {
        ours: ['find_modifications', { query, ...LIKE_THE_PEER }, namesWith(query)],
        peer: ['find_modifications', { query_type: 'name', query }, namesAt('records.*.name')],
      };
    },
  }),
  peptideTool({
    name: 'find_modifications-mass',
    work: '`find_modifications` by mass',
    calls(random) {
      const massDa = random.oneOf(MASSES_DA) + random.between(-0.002, 0.002);
      const tolerance = 0.01;
      return {
        ours: [
          'find_modifications',
          { mass_da: massDa, tolerance, ...LIKE_THE_PEER },
          namesAt('data.matches.*.name'),
        ],
        peer: [
          'find_modifications',
          { query_type: 'mass', query: massDa, tolerance },
          namesAt('records.*.name'),
        ],
      };
    },
  }),
  peptideTool({
    name: 'digest_protein',
    work: '`digest_protein`',
    sizes: { counts: [60, 600], of: 'residues' },
    calls(random, size) {
      const sequence = plainSequence(random, size - SURE_PEPTIDE.length) + SURE_PEPTIDE;
      const rules = { missed_cleavages: 1, min_length: 6, max_length: 50 };
      return {
        ours: [
          'digest_protein',
          { sequence, ...rules, limit: 1000 },
          namesAt('data.peptides.*.sequence'),
        ],
        peer: [
          'digest_proteins',
          { inputs: [{ annotation: sequence }], ...rules },
          namesAt('records.*.sequence'),
        ],
      };
    },
  }),
];
