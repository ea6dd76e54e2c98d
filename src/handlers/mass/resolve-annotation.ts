import { ChemistryError, invalidInput } from '../../mass/errors.js';
import { isSequenceIon } from '../../mass/mzpaf/types.js';
import type { Handler } from '../handler.js';
import { readWithNotices } from './analytes.js';
import { calculate, warningsOf } from './calculation.js';
import {
  checkContext,
  hasAnalyte,
  ownSequenceOf,
  placeLabel,
  resolvedSequenceOf,
} from './ion-context.js';
import { viewOf } from './view.js';

const MZ_ONLY = { properties: ['mz'], mode: 'complete', mass_type: 'monoisotopic' } as const;

export const resolveAnnotation: Handler<'resolve_annotation'> = ({ request }) => {
  checkContext('request', request);
  if (!hasAnalyte(request)) {
    throw new ChemistryError('missing_context', 'Give analyte or analytes to resolve against.');
  }
  const label = placeLabel(request, readWithNotices);
  if (!isSequenceIon(label.annotation.ion)) {
    throw invalidInput('This ion has no residues to resolve. calculate_ion takes it as it is.');
  }
  const sequence = resolvedSequenceOf(label) ?? ownSequenceOf(label);
  // Only its mass shows whether an uncertain site matters to the ion.
  return viewOf(label.annotation, sequence, warningsOf(calculate(label, MZ_ONLY)));
};
