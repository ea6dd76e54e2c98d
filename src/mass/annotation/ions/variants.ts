import { type IsotopeLabels, relabel } from '../../chemistry/moiety.js';
import { moietyOfLoss } from '../../fragments/modifiers.js';
import { type Loss, NONE } from '../../mzpaf/types.js';

/** A form of a fragment that has lost or gained something. */
export interface Variant {
  readonly losses: readonly Loss[];
  readonly shiftDa: number;
  readonly cost: number;
}

const UNCHANGED: Variant = { losses: NONE, shiftDa: 0, cost: 0 };
export const ONLY_UNCHANGED: readonly Variant[] = [UNCHANGED];

/** Keep the list of a fragment's forms short however many modifications it holds. */
const MAX_COST = 4;
const MAX_VARIANTS = 48;
const SAME_MASS_DA = 1e-5;

export function variantOf(losses: readonly Loss[], cost: number, labels: IsotopeLabels): Variant {
  let shiftDa = 0;
  for (const loss of losses) {
    shiftDa += loss.count * relabel(moietyOfLoss(loss), labels).monoisotopicMassDa;
  }
  return { losses, shiftDa, cost };
}

/** Each variant alone and with each of the `options`: one for each mass, the cheapest first. */
export function extend(
  variants: readonly Variant[],
  options: readonly Variant[],
): readonly Variant[] {
  if (options.length === 0) return variants;
  const all = [...variants];
  for (const variant of variants) {
    for (const option of options) {
      const cost = variant.cost + option.cost;
      if (cost > MAX_COST) continue;
      const losses = variant.losses.concat(option.losses);
      all.push({ losses, shiftDa: variant.shiftDa + option.shiftDa, cost });
    }
  }
  const kept: Variant[] = [];
  for (const variant of all.sort((a, b) => a.cost - b.cost)) {
    const isNew = kept.every(({ shiftDa }) => Math.abs(shiftDa - variant.shiftDa) > SAME_MASS_DA);
    if (isNew && kept.push(variant) === MAX_VARIANTS) break;
  }
  return kept;
}

/** Sorts formulas before names, and `Hex` before `HexNAc`. */
function nameOf(loss: Loss): string {
  if (loss.kind === 'mass') return String(loss.massDa);
  return loss.kind === 'formula' ? loss.formula : `[${loss.name}`;
}

/** Adds up repeats and sorts by name, as mzPAF 1.0.1 §4.5 asks. */
export function tidyLosses(losses: readonly Loss[]): readonly Loss[] {
  if (losses.length < 2) return losses;
  const byName = new Map<string, Loss>();
  for (const loss of losses) {
    const name = nameOf(loss);
    byName.set(name, { ...loss, count: loss.count + (byName.get(name)?.count ?? 0) });
  }
  return [...byName]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, loss]) => loss)
    .filter(({ count }) => count !== 0);
}
