import type { MassFault } from '../../../generated/contracts/types.js';
import { ChemistryError } from '../../mass/errors.js';
import { MzPafError } from '../../mass/mzpaf/error.js';

export function fault(code: MassFault['code'], message: string): MassFault {
  return { code, message, position: null, annotation_index: null };
}

/** The fault of one item. Anything else, such as a table still to load, concerns the whole call. */
export function toFault(error: unknown): MassFault {
  if (!(error instanceof ChemistryError)) throw error;
  if (!(error instanceof MzPafError)) return fault(error.code, error.message);
  const { code, message, position, annotationIndex } = error;
  return { code, message, position, annotation_index: annotationIndex };
}

export type Outcome<Result> = { result: Result; error: null } | { result: null; error: MassFault };

export function attempt<Result>(work: () => Result): Outcome<Result> {
  try {
    return { result: work(), error: null };
  } catch (error) {
    return { result: null, error: toFault(error) };
  }
}

/** Works through a batch in which each item succeeds or fails alone. */
export function recordsOf<Item, Result>(items: readonly Item[], work: (item: Item) => Result) {
  return items.map((item, index) => ({ index, ...attempt(() => work(item)) }));
}
