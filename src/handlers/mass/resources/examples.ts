import type { ToolInputs } from '../../../../generated/contracts/types.js';
import type { ResourceHandler } from '../../handler.js';

function example<Name extends keyof ToolInputs>(aim: string, tool: Name, input: ToolInputs[Name]) {
  return `${aim}\n${tool} ${JSON.stringify(input)}`;
}

const EXAMPLES = [
  example('A doubly charged fragment, with its atoms:', 'calculate_ion', {
    request: { annotation: 'y3^2', analyte: 'PEPTIDE', properties: ['mz', 'composition'] },
  }),
  example('A fragment of the second peptide of a mixture:', 'calculate_ion', {
    request: { annotation: '2@b3-H2O', analytes: [{ reference: 2, sequence: 'SAMPLER' }] },
  }),
  example('All b and y ions at two charges:', 'generate_fragments', {
    request: { analyte: 'SAM[Oxidation]PLER', charges: [1, 2], format: 'table' },
  }),
  example('Which immonium ion fits a peak:', 'match_mz', {
    request: { observed_mz: 110.0715, candidates: [{ annotation: 'IH' }, { annotation: 'IF' }] },
  }),
  example('Check the labels of two peaks:', 'parse_annotations', {
    request: { records: ['y4^2/1.2ppm,b3-NH3', 'r[TMT126]'] },
  }),
  example('Write a label for a sodium adduct:', 'build_annotation', {
    request: { ion: 'y5', neutral_losses: ['-H2O'], adducts: ['+Na'] },
  }),
];

export const examples: ResourceHandler = () => EXAMPLES.join('\n\n');
