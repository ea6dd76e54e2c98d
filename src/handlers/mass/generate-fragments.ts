import type { ToolArguments } from '../../../generated/contracts/arguments.js';
import { invalidInput } from '../../mass/errors.js';
import { type Analyte, strandsOf } from '../../mass/fragments/molecule.js';
import { resolveInAnalyte } from '../../mass/fragments/resolve.js';
import { annotationOf, type TerminalIon, terminalIon } from '../../mass/mzpaf/types.js';
import { writeAnnotation } from '../../mass/mzpaf/write.js';
import type { Handler } from '../handler.js';
import { readWithNotices } from './analytes.js';
import { calculate } from './calculation.js';
import { answerBatch } from './ion-batch.js';
import { checkBatchSize, LimitError, LIMITS, resultTooLarge, USE_TABLE } from './limits.js';

type Request = ToolArguments['generate_fragments']['request'];

interface Fragment {
  ion: TerminalIon;
  analyteReference: number | null;
  charge: number;
}

/** A label or a value with its punctuation, as in `["b1",98.06004],`. */
const SHORT_CELL_BYTES = 8;

export const generateFragments: Handler<'generate_fragments'> = ({ request }) => {
  const { properties, mass_type, format } = request;
  checkBatchSize('positions', request.positions?.length ?? 0, format);
  const { analyte, notices } = readWithNotices(request.analyte);
  const options = { properties, mass_type, mode: 'complete' } as const;
  const place = (fragment: Fragment) => ({
    annotation: annotationOf(fragment.ion, fragment),
    resolvedSequence: null,
    resolution: resolveInAnalyte(fragment.ion, analyte, fragment.analyteReference),
    notices,
  });
  return answerBatch(
    {
      items: listFragments(analyte, request),
      properties,
      calculate: (fragment) => calculate(place(fragment), options),
      nameOf: (fragment) => writeAnnotation(annotationOf(fragment.ion, fragment)),
    },
    format,
  );
};

function listFragments(analyte: Analyte, request: Request): Fragment[] {
  const lengths = strandsOf(analyte).map(({ chain }) => chain.peptidoform.sequence.length);
  const positions = choosePositions(Math.max(...lengths), request.positions);
  const byChain = lengths.map((length) => positions.filter((position) => position < length));
  const allSeries = [...new Set(request.series)];
  const charges = [...new Set(request.charges)];
  checkCount(byChain.flat().length * allSeries.length * charges.length, request);
  const fragments: Fragment[] = [];
  byChain.forEach((chainPositions, index) => {
    const analyteReference = byChain.length > 1 ? index + 1 : null;
    for (const series of allSeries) {
      for (const position of chainPositions) {
        const ion = terminalIon(series, position);
        for (const charge of charges) fragments.push({ ion, analyteReference, charge });
      }
    }
  });
  return fragments;
}

function choosePositions(length: number, requested: number[] | undefined): number[] {
  if (length < 2) throw invalidInput('A single residue has no terminal fragments.');
  if (!requested) return Array.from({ length: length - 1 }, (_, index) => index + 1);
  const outside = requested.find((position) => position >= length);
  if (outside === undefined) return [...new Set(requested)];
  throw invalidInput(`Positions run from 1 to ${length - 1} in this analyte; got ${outside}.`);
}

function checkCount(count: number, { format, properties }: Request): void {
  if (format === 'records' && count > LIMITS.records) {
    const message = `That makes ${count} fragments, and the limit is ${LIMITS.records}.`;
    throw new LimitError('request_limit', `${message} ${USE_TABLE}`);
  }
  const cells = count * (1 + new Set(properties).size);
  if (cells * SHORT_CELL_BYTES > LIMITS.result_bytes) throw resultTooLarge();
}
