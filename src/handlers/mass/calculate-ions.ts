import type { Handler } from '../handler.js';
import { analyteReader } from './analytes.js';
import { calculate } from './calculation.js';
import { answerBatch } from './ion-batch.js';
import { checkContext, labelTextOf, placeLabel } from './ion-context.js';
import { checkBatchSize } from './limits.js';

export const calculateIons: Handler<'calculate_ions'> = ({ request: { requests, format } }) => {
  checkBatchSize('requests', requests.length, format);
  requests.forEach((item, index) => checkContext(`request.requests[${index}]`, item));
  const readAnalyte = analyteReader();
  return answerBatch(
    {
      items: requests,
      properties: requests.flatMap(({ properties }) => properties),
      calculate: (item) => calculate(placeLabel(item, readAnalyte), item),
      nameOf: labelTextOf,
    },
    format,
  );
};
