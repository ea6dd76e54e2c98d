import { ChemistryError, didYouMean, quote } from '../errors.js';
import type { Scanner } from '../scanner.js';

export class ProFormaError extends ChemistryError {
  override name = 'ProFormaError';

  constructor(
    readonly text: string,
    /** Zero-based offset into `text`. */
    readonly position: number,
    readonly reason: string,
    readonly suggestions: readonly string[] = [],
  ) {
    super(
      'invalid_input',
      `Invalid ProForma at position ${position} of ${quote(text, position)}: ${reason}.` +
        didYouMean(suggestions, position),
    );
  }
}

export function refuse(scanner: Scanner, reason: string, position = scanner.position): never {
  throw new ProFormaError(scanner.text, position, reason);
}

export function expected(scanner: Scanner, what: string): never {
  refuse(scanner, `expected ${what}, found ${scanner.found}`);
}

/** Each is far above what real analytes hold, and keeps short text from asking for long work. */
const LIMITS = {
  'copies of a modification or carrier': 1000,
  'unlocalised modifications on a chain': 50,
  'global modifications': 50,
  chains: 100,
  charges: 100_000,
};

export function checkLimit(scanner: Scanner, what: keyof typeof LIMITS, count: number): void {
  if (Math.abs(count) > LIMITS[what]) refuse(scanner, `the limit is ${LIMITS[what]} ${what}`);
}
