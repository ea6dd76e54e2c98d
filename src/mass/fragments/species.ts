import {
  type Composition,
  deficitOf,
  NO_ATOMS,
  settleMonoisotopes,
  symbolOf,
  withoutIsotopes,
} from '../chemistry/composition.js';
import { writeFormula } from '../chemistry/formula.js';
import {
  compositionOfParts,
  type IsotopeLabels,
  massOfParts,
  type MassType,
  type Part,
} from '../chemistry/moiety.js';
import { ChemistryError, invalidInput } from '../errors.js';
import type { Annotation } from '../mzpaf/types.js';
import { partOfIsotopeShift, partsOfCarriers, partsOfLosses } from './modifiers.js';

/** A neutral ion: a reading of a cut, or a small molecule. */
export interface Neutral {
  readonly massDa: number;
  /** Whether its own parts take atoms away. */
  readonly removesAtoms: boolean;
  parts(): readonly Part[];
}

/** A neutral ion with the losses, carriers and isotopes of its label. */
export class Species {
  readonly massDa: number;
  readonly mz: number;
  private readonly additions: readonly Part[];
  private atoms: Composition | null | undefined;

  constructor(
    private readonly annotation: Annotation,
    private readonly neutral: Neutral,
    labels: IsotopeLabels,
    massType: MassType,
  ) {
    if (massType === 'average' && annotation.isotopes.length > 0) {
      throw invalidInput('An isotope peak has no average mass. Ask for the monoisotopic one.');
    }
    this.additions = [
      ...partsOfLosses(annotation, labels),
      ...partsOfCarriers(annotation, labels),
      ...annotation.isotopes.map(partOfIsotopeShift),
    ];
    this.massDa = neutral.massDa + massOfParts(this.additions, massType);
    this.mz = this.massDa / Math.abs(annotation.charge);
    if (!Number.isFinite(this.massDa)) {
      throw new ChemistryError('invalid_result', 'The mass is too large to calculate.');
    }
  }

  /** Null if a part is known by its mass alone. */
  composition(): Composition | null {
    if (this.atoms === undefined) {
      const atoms = compositionOfParts([...this.neutral.parts(), ...this.additions]);
      if (atoms) settleMonoisotopes(atoms);
      this.atoms = atoms;
    }
    return this.atoms;
  }

  /** The isotopes and elements that have a negative count. */
  deficit(): Composition {
    const subtracts =
      this.neutral.removesAtoms ||
      this.annotation.isotopes.length > 0 ||
      this.additions.some(({ count }) => count < 0);
    const composition = subtracts ? this.composition() : null;
    return composition ? deficitOf(composition) : NO_ATOMS;
  }

  /**
   * Why no such ion can exist, or null. It goes by elements, not isotopes: a tag such as TMT is a
   * mixture of isotopologues, of which its formula shows one.
   */
  fault(): string | null {
    if (this.deficit().size > 0) {
      const elements = withoutIsotopes(this.composition() ?? NO_ATOMS);
      const missing = deficitOf(elements);
      if (missing.size > 0) return `it would have negative atom counts (${writeFormula(missing)})`;
      const unmet = this.annotation.isotopes.find(
        ({ isotope, count }) => isotope !== null && count > (elements.get(symbolOf(isotope)) ?? 0),
      );
      if (unmet) return `it has too few atoms to hold ${unmet.count} of ${unmet.isotope}`;
    }
    return this.mz > 0 ? null : `its m/z would be ${this.mz.toFixed(6)}`;
  }
}
