import type { Composition } from '../chemistry/composition.js';
import { writeFormula } from '../chemistry/formula.js';
import { type Annotation, change, type Loss, NONE } from '../mzpaf/types.js';
import { moietyOfLoss } from './modifiers.js';
import { weighIon } from './weigh-ion.js';

/** A loss lists only positive counts, so a modification that swaps atoms becomes two. */
export function formulaLosses(
  composition: Composition,
  count: number,
  spell = (formula: string) => formula,
): Loss[] {
  return [1, -1].flatMap((sign) => {
    const atoms = [...composition].filter(([, copies]) => copies * sign > 0);
    const formula = writeFormula(new Map(atoms.map(([atom, copies]) => [atom, copies * sign])));
    return formula === '' ? [] : change(count * sign, spell(formula));
  });
}

/**
 * The same ion with formulas for its reference molecules: `r[TMT126]` becomes `f{C8H16N}` and
 * `p-[Hex]` becomes `p-C6H10O5`. A reader then needs no table of names to weigh it.
 */
export function withNamesSpelledOut(annotation: Annotation): Annotation {
  if (annotation.ion.kind === 'reference') {
    const atoms = weighIon({ ...annotation, isotopes: NONE }, null, 'monoisotopic').composition();
    if (!atoms) return annotation;
    const ion = { kind: 'formula', formula: writeFormula(atoms) } as const;
    return { ...annotation, ion, losses: NONE };
  }
  if (annotation.losses.every(({ kind }) => kind !== 'name')) return annotation;
  const losses = annotation.losses.flatMap((loss) => {
    const atoms = loss.kind === 'name' ? moietyOfLoss(loss).composition : null;
    return atoms ? formulaLosses(atoms, loss.count) : loss;
  });
  return { ...annotation, losses };
}
