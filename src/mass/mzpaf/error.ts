import { ChemistryError } from '../errors.js';

export class MzPafError extends ChemistryError {
  override name = 'MzPafError';

  constructor(
    message: string,
    /** Zero-based offset into the whole record. */
    readonly position: number,
    /** Which of the record's comma-separated annotations is at fault. */
    readonly annotationIndex: number,
  ) {
    super('parse_error', message);
  }
}
