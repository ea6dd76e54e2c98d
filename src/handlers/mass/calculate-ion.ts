import type { Handler } from '../handler.js';
import { readWithNotices } from './analytes.js';
import { calculate, toResult } from './calculation.js';
import { checkContext, placeLabel } from './ion-context.js';

export const calculateIon: Handler<'calculate_ion'> = ({ request }) => {
  checkContext('request', request);
  return toResult(calculate(placeLabel(request, readWithNotices), request));
};
