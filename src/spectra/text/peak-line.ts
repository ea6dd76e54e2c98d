import { exactDecimal } from '../../mass/exact-decimal.js';
import type { SpectrumDraft } from '../spectrum-draft.js';
import { addPeakFields, splitFields } from './peak-fields.js';

const ZERO = 0x30;
const POINT = 0x2e;
const SPACE = 0x20;

/** Whether a line starts with a number. One with a sign is a faulty peak, to be reported. */
export function isPeakLine(text: string, start: number): boolean {
  const code = text.charCodeAt(start);
  return (code >= ZERO && code <= ZERO + 9) || '.-+'.includes(text.charAt(start));
}

/** Where the last `readPlainNumber` stopped. */
let cursor = 0;

/** The number in a field, or NaN. Peaks are nearly all of a file, so digits are summed in place. */
function readPlainNumber(text: string, start: number, end: number): number {
  let digits = 0;
  let point = -1;
  let plain = true;
  let at = start;
  for (; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= ZERO + 9) digits = digits * 10 + (code - ZERO);
    else if (code === POINT && point === -1 && at > start) point = at;
    else if (code <= SPACE) break;
    else plain = false;
  }
  cursor = at;
  while (cursor < end && text.charCodeAt(cursor) <= SPACE) cursor++;
  if (at === start) return NaN;
  const exact = plain ? exactDecimal(digits, point === -1 ? 0 : at - point - 1) : undefined;
  return exact ?? Number(text.slice(start, at));
}

/** Adds the peak of a line "m/z intensity ...". `labelOf` finds the label in what follows them. */
export function readPeakLine(
  draft: SpectrumDraft,
  text: string,
  start: number,
  end: number,
  lineNumber: number,
  labelOf: (rest: string) => string,
): void {
  const mz = readPlainNumber(text, start, end);
  const intensity = readPlainNumber(text, cursor, end);
  if (!Number.isNaN(mz + intensity)) {
    draft.addPeak(mz, intensity, cursor < end ? labelOf(text.slice(cursor, end)) : '', lineNumber);
    return;
  }
  const line = text.slice(start, end);
  const [mzText, intensityText, ...rest] = splitFields(line);
  addPeakFields(draft, line, [mzText, intensityText, labelOf(rest.join('\t'))], lineNumber);
}

/** Labels start with a letter or a sign of mzPAF; other columns hold charges or counts. */
export function labelUnlessNumeric(field: string): string {
  return /^[\d\s.,/+-]*$/.test(field) ? '' : field;
}
