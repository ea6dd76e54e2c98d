export type ChemistryErrorCode =
  | 'parse_error'
  | 'invalid_input'
  | 'missing_context'
  | 'unknown_reference'
  | 'unsupported_calculation'
  | 'invalid_result';

/** Every fault that the library finds in its input. */
export class ChemistryError extends Error {
  override name = 'ChemistryError';

  constructor(
    readonly code: ChemistryErrorCode,
    message: string,
  ) {
    super(message);
  }
}

export function invalidInput(message: string): ChemistryError {
  return new ChemistryError('invalid_input', message);
}

const QUOTED_LENGTH = 60;

/** Quotes the user's text, cutting a long one down to the stretch around `position`. */
export function quote(text: string, position = 0): string {
  const start = Math.max(0, Math.min(position - QUOTED_LENGTH / 2, text.length - QUOTED_LENGTH));
  const end = start + QUOTED_LENGTH;
  return `"${start > 0 ? '...' : ''}${text.slice(start, end)}${end < text.length ? '...' : ''}"`;
}

/** A sentence to append to a message, or nothing when there is nothing to suggest. */
export function didYouMean(suggestions: readonly string[], position = 0): string {
  if (suggestions.length === 0) return '';
  return ` Did you mean ${suggestions.map((text) => quote(text, position)).join(' or ')}?`;
}
