import type { Analyte } from '../../mass/fragments/molecule.js';
import { readProFormaAnalyte } from '../../mass/spellings/index.js';

export type AnalyteReader = (text: string) => Analyte;

/** Reads the analytes of one call, each once however many items name it. */
export function analyteReader(): AnalyteReader {
  const analytes = new Map<string, Analyte>();
  return (text) => {
    const analyte = analytes.get(text) ?? readProFormaAnalyte(text);
    analytes.set(text, analyte);
    return analyte;
  };
}
