import { parseAnnotations as parseRecord } from '../../mass/mzpaf/parse.js';
import type { Annotation } from '../../mass/mzpaf/types.js';
import { writeAnnotation } from '../../mass/mzpaf/write.js';
import type { Handler } from '../handler.js';
import { attempt } from './faults.js';
import { checkBatchSize, LimitError, LIMITS, USE_TABLE } from './limits.js';
import { errorCell, Table } from './table.js';
import { viewOf } from './view.js';

/** Decimals that sum to 1 may overshoot it in binary. */
const ROUNDING = 1e-9;

export const parseAnnotations: Handler<'parse_annotations'> = ({
  request: { records, format },
}) => {
  checkBatchSize('records', records.length, format);
  const parsed = records.map((text, index) => {
    const { result, error } = attempt(() => parseRecord(text));
    return { index, text, annotations: result ?? [], error };
  });
  if (format === 'table') {
    const table = new Table(['canonical'], ['error', 'position']);
    for (const { index, annotations, error } of parsed) {
      const canonical = annotations.map((annotation) => writeAnnotation(annotation)).join(',');
      table.add(
        error ? [null, errorCell(error), error.position] : [canonical, null, null],
        warningsFor(annotations).map((warning) => `Row ${index}: ${warning}`),
      );
    }
    return table.finish();
  }
  const count = parsed.reduce((sum, { annotations }) => sum + annotations.length, 0);
  if (count > LIMITS.annotations) {
    const message = `The records hold ${count} annotations; the limit is ${LIMITS.annotations}.`;
    throw new LimitError('result_limit', `${message} ${USE_TABLE}`);
  }
  return {
    records: parsed.map(({ index, text, annotations, error }) => {
      const warnings = warningsFor(annotations);
      const views = annotations.map((annotation) => viewOf(annotation, null, warnings));
      return { index, text, annotations: views, error };
    }),
  };
};

/** mzPAF 1.0.1 §4.10. */
function warningsFor(annotations: readonly Annotation[]): string[] {
  const total = annotations.reduce((sum, { confidence }) => sum + (confidence ?? 0), 0);
  return total > 1 + ROUNDING ? ['The confidences of this peak sum to more than 1.'] : [];
}
