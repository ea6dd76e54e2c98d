import type { Analyte } from '../../mass/fragments/molecule.js';
import { MIXED_CASE_WARNING, roundedMassWarnings } from '../../mass/spellings/doubts.js';
import { readProFormaAnalyte } from '../../mass/spellings/index.js';
import { tidyPastedText } from '../../mass/spellings/pasted-text.js';

export type AnalyteReader = (text: string) => { analyte: Analyte; notices: readonly string[] };

/** Reads the analytes of one call, each once however many items name it. */
export function analyteReader(): AnalyteReader {
  const known = new Map<string, ReturnType<AnalyteReader>>();
  return (text) => {
    const read = known.get(text) ?? readWithNotices(text);
    known.set(text, read);
    return read;
  };
}

export function readWithNotices(text: string): ReturnType<AnalyteReader> {
  const analyte = readProFormaAnalyte(text);
  const hasMassTag = /[+-][\d.]/.test(text);
  const notices = hasMassTag ? roundedMassWarnings(analyte[0].proforma) : [];
  if (tidyPastedText(text).hasMixedCase) notices.push(MIXED_CASE_WARNING);
  return { analyte, notices };
}
