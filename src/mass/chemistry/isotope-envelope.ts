import { invalidInput } from '../errors.js';
import { atomOf, type Composition } from './composition.js';
import type { Atom } from './elements.js';

export interface IsotopePeak {
  /** Neutrons more than the monoisotopic species; negative below it, as with Se or Fe. */
  readonly isotope: number;
  /** How far the mean mass of the peak lies above the monoisotopic mass. */
  readonly shiftDa: number;
  /** 1 for the base peak. */
  readonly relativeIntensity: number;
}

/** For each nucleon count from `first` on: its probability, and that times its mean mass shift. */
interface Distribution {
  readonly first: number;
  readonly probabilities: readonly number[];
  readonly shiftMoments: readonly number[];
}

/** The work grows with the square of the envelope's width. Titin's standard deviation is 51 Da. */
const MAX_DEVIATION_DA = 80;
const LEAST_RELATIVE_INTENSITY = 1e-4;
/** Tails are cut as the distribution is built, far below anything that could reach a result. */
const NEGLIGIBLE_PROBABILITY = 1e-14;
const NO_ATOMS: Distribution = { first: 0, probabilities: [1], shiftMoments: [0] };

/**
 * The isotope peaks down to 0.01% of the base peak, one for each nucleon count: fine structure is
 * merged, as all but the highest resolving powers see it. Labelled atoms count as pure.
 */
export function isotopeEnvelope(composition: Composition): IsotopePeak[] {
  let total = NO_ATOMS;
  let variance = 0;
  for (const [key, count] of composition) {
    const atom = atomOf(key);
    if (count < 0) {
      throw invalidInput(`No molecule has ${count} atoms of ${key}.`);
    }
    variance += count * varianceOf(atom);
    if (variance > MAX_DEVIATION_DA ** 2) {
      throw invalidInput('The isotope envelope is too wide: the limit is that of a 9 MDa protein.');
    }
    total = convolve(total, power(distributionOf(atom), count));
  }
  const base = Math.max(...total.probabilities);
  return total.probabilities
    .map((probability, index) => ({
      isotope: total.first + index,
      shiftDa: (total.shiftMoments[index] ?? 0) / probability,
      relativeIntensity: probability / base,
    }))
    .filter(({ relativeIntensity }) => relativeIntensity >= LEAST_RELATIVE_INTENSITY);
}

function varianceOf({ isotopes, averageMassDa }: Atom): number {
  return isotopes.reduce((sum, one) => sum + one.abundance * (one.massDa - averageMassDa) ** 2, 0);
}

function distributionOf(atom: Atom): Distribution {
  const { isotopes, monoisotopicMassDa, monoisotopicMassNumber } = atom;
  const lightest = isotopes[0]?.massNumber ?? 0;
  const probabilities = zeros((isotopes.at(-1)?.massNumber ?? 0) - lightest + 1);
  const shiftMoments = zeros(probabilities.length);
  for (const { massNumber, massDa, abundance } of isotopes) {
    probabilities[massNumber - lightest] = abundance;
    shiftMoments[massNumber - lightest] = abundance * (massDa - monoisotopicMassDa);
  }
  return trim({ first: lightest - monoisotopicMassNumber, probabilities, shiftMoments });
}

function power(distribution: Distribution, count: number): Distribution {
  if (count === 0) return NO_ATOMS;
  const half = power(distribution, Math.floor(count / 2));
  const even = convolve(half, half);
  return count % 2 === 0 ? even : convolve(even, distribution);
}

function convolve(a: Distribution, b: Distribution): Distribution {
  const probabilities = zeros(a.probabilities.length + b.probabilities.length - 1);
  const shiftMoments = zeros(probabilities.length);
  for (let i = 0; i < a.probabilities.length; i++) {
    const probabilityA = a.probabilities[i] ?? 0;
    const momentA = a.shiftMoments[i] ?? 0;
    for (let j = 0; j < b.probabilities.length; j++) {
      const probabilityB = b.probabilities[j] ?? 0;
      const moment = momentA * probabilityB + probabilityA * (b.shiftMoments[j] ?? 0);
      probabilities[i + j] = (probabilities[i + j] ?? 0) + probabilityA * probabilityB;
      shiftMoments[i + j] = (shiftMoments[i + j] ?? 0) + moment;
    }
  }
  return trim({ first: a.first + b.first, probabilities, shiftMoments });
}

function trim({ first, probabilities, shiftMoments }: Distribution): Distribution {
  const matters = (probability: number) => probability > NEGLIGIBLE_PROBABILITY;
  const start = probabilities.findIndex(matters);
  const end = probabilities.findLastIndex(matters) + 1;
  return {
    first: first + start,
    probabilities: probabilities.slice(start, end),
    shiftMoments: shiftMoments.slice(start, end),
  };
}

function zeros(length: number): number[] {
  return Array<number>(length).fill(0);
}
