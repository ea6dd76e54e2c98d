import { deficitOf } from '../../chemistry/composition.js';
import { writeFormula } from '../../chemistry/formula.js';
import type { Moiety } from '../../chemistry/moiety.js';
import type { Reading } from '../../fragments/readings.js';
import { type Loss, NONE } from '../../mzpaf/types.js';
import { spellLoss } from './loss-rules.js';
import { change } from './variants.js';

/**
 * A bare label means the first reading of its fragment, so another placement of an uncertain
 * modification is written as the atoms by which it differs: `y5+HPO3`. A modification that is known
 * by its mass alone cannot be written so, and its placements share one label.
 */
export function changeOfPlacement(reading: Reading, [first]: readonly Reading[]): readonly Loss[] {
  if (!first || reading === first) return NONE;
  const counts = new Map<Moiety, number>();
  for (const { moiety, count } of reading.parts) {
    counts.set(moiety, (counts.get(moiety) ?? 0) + count);
  }
  for (const { moiety, count } of first.parts) {
    counts.set(moiety, (counts.get(moiety) ?? 0) - count);
  }
  const losses: Loss[] = [];
  for (const [moiety, count] of counts) {
    const { composition } = moiety;
    if (count === 0 || !composition) continue;
    const gained = new Map([...composition].filter(([, atoms]) => atoms > 0));
    const lost = new Map(Array.from(deficitOf(composition), ([key, atoms]) => [key, -atoms]));
    if (gained.size > 0) losses.push(change(count, spellLoss(writeFormula(gained))));
    if (lost.size > 0) losses.push(change(-count, spellLoss(writeFormula(lost))));
  }
  return losses;
}
