import { quoted } from '../../wording.js';
import { decimalMarkOf, parseNumber, withoutQuotes } from '../header-values.js';
import type { SpectrumDraft } from '../spectrum-draft.js';

/** Commas and spaces also occur inside numbers, so they separate only if nothing else does. */
function fieldPattern(line: string): RegExp {
  if (/[\t;|]/.test(line)) return /(?<=^|[\t;|]) *("[^"]*"|[^\t;|]*)/g;
  const spaced = /^[^\s,]+(?:,\d+(?:\.\d+)?)? +[^,\s]/.test(line) && !/^[^\s,]*\.\d+"?,/.test(line);
  return spaced || !line.includes(',') ? /("[^"]*"|\S+)/g : /(?<=^|,)\s*("[^"]*"|[^,]*)/g;
}

/** The fields of a row as people and spreadsheets write it. */
export function splitFields(line: string): string[] {
  return Array.from(line.matchAll(fieldPattern(line)), ([, field = '']) =>
    withoutQuotes(field.trim()),
  );
}

/** The m/z shows which mark is the decimal one, which an intensity such as `10,000` cannot. */
export function addPeakFields(
  draft: SpectrumDraft,
  line: string,
  [mzText = '', intensityText = '', label = '']: readonly (string | undefined)[],
  lineNumber: number,
): void {
  const mark = decimalMarkOf(/[.,]/.test(mzText) ? mzText : intensityText);
  const mz = parseNumber(mzText, mark);
  const intensity = parseNumber(intensityText, mark);
  if (mz !== undefined && intensity !== undefined) draft.addPeak(mz, intensity, label, lineNumber);
  else draft.fail(`${quoted(line)} is not an m/z and an intensity`, lineNumber);
}
