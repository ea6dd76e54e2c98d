/** Labels that parse, but that other programs and hurried writers use for something else. */

import { quote } from '../errors.js';
import type { Annotation, Loss } from './types.js';

/** `H20` and `C02` are formulas too. */
const ZERO_FOR_OXYGEN = /^H20$|[A-Z]0/;

export function doubtsAbout({ losses }: Annotation): string[] {
  return losses.flatMap((loss) => doubtAbout(loss) ?? []);
}

function doubtAbout(loss: Loss): string | null {
  if (loss.kind === 'formula' && ZERO_FOR_OXYGEN.test(loss.formula)) {
    return `${quote(loss.formula)} was read with the digit 0, not the letter O.`;
  }
  if (loss.kind !== 'mass' || !Number.isInteger(loss.massDa)) return null;
  return (
    `A whole number after a sign was read as exactly ${loss.count * loss.massDa} Da. ` +
    'Write a charge as ^2, an isotope peak as +i, and a gain or loss as its formula: +H, -H2O.'
  );
}
