import { type Composition, deficitOf, settleMonoisotopes } from '../chemistry/composition.js';
import { writeFormula } from '../chemistry/formula.js';
import {
  compositionOfParts,
  type IsotopeLabels,
  massOfParts,
  type MassType,
  NOTHING,
  type Part,
  WATER,
} from '../chemistry/moiety.js';
import { ChemistryError, invalidInput } from '../errors.js';
import { type Annotation, type Ion, isSequenceIon } from '../mzpaf/types.js';
import type { Cut } from './cut.js';
import {
  partOfIsotopeShift,
  partsOfCarriers,
  partsOfLosses,
  partsOfSmallIon,
} from './modifiers.js';
import { NO_LABELS } from './molecule.js';
import { massOfReading, partsOfReading, type Reading, readCut } from './readings.js';
import { BACKBONE_OFFSETS, conventionOf, GENERIC_REMNANTS, isBackboneSeries } from './series.js';
import { anyContains } from './chain.js';

export interface IonMass {
  /** Of the charged species. */
  readonly massDa: number;
  /** `massDa` over the size of the charge. */
  readonly mz: number;
  /** The other m/z values that uncertain sites or residues allow, in rising order. */
  readonly alternatives: readonly number[];
  /** Conventions that were applied, and warnings. */
  readonly notices: readonly string[];
  /** Includes the carriers. Null if some part of the ion is known by its mass alone. */
  composition(): Composition | null;
}

/** The arithmetic gives a number, but no ion has it. */
export class ImpossibleIonError extends ChemistryError {
  override name = 'ImpossibleIonError';

  constructor(
    message: string,
    readonly mz: number,
  ) {
    super('invalid_result', message);
  }
}

/** What a label adds to its neutral ion. */
interface Additions {
  readonly lossesAndCarriers: readonly Part[];
  readonly isotopes: readonly Part[];
  readonly massDa: number;
}

/** A neutral ion: a reading of a cut, or a small molecule. */
interface Body {
  readonly massDa: number;
  parts(): readonly Part[];
}

/** Weighs a label. `cut` gives the residues of a terminal, internal or precursor ion. */
export function weighIon(annotation: Annotation, cut: Cut | null, massType: MassType): IonMass {
  const { ion } = annotation;
  if (!isSequenceIon(ion)) {
    const body = bodyOf(partsOfSmallIon(ion, annotation), massType);
    return weighBodies(annotation, [body], NO_LABELS, massType, true, []);
  }
  if (!cut) throw missingContext();
  const readings = readCut(cut);
  if (typeof readings === 'string') throw invalidInput(readings);
  const { molecule } = cut;
  const bodies = readings.map((reading) => ({
    massDa: massOfReading(reading, massType),
    parts: () => partsOfReading(reading),
  }));
  const notices = [...conventionsOf(ion), ...cautionsOf(readings)];
  return weighBodies(annotation, bodies, molecule.labels, massType, molecule.removesAtoms, notices);
}

export function missingContext(): ChemistryError {
  return new ChemistryError(
    'missing_context',
    'This ion needs a peptide. Give the analyte, or embed the residues as in y2{PK}.',
  );
}

/** Weighs a label without its residues, so the result may well be negative. */
export function weighOffsets(annotation: Annotation, massType: MassType): IonMass {
  const body = bodyOf([{ moiety: offsetOf(annotation.ion), count: 1 }], massType);
  const additions = additionsOf(annotation, NO_LABELS, massType);
  return finish(annotation, body, additions, [], conventionsOf(annotation.ion));
}

function offsetOf(ion: Ion) {
  if (ion.kind !== 'terminal') return ion.kind === 'precursor' ? WATER : NOTHING;
  const { series } = ion;
  if (isBackboneSeries(series)) return BACKBONE_OFFSETS[series];
  if (series === 'd' || series === 'v' || series === 'w') return GENERIC_REMNANTS[series];
  throw invalidInput(`The offset of ${series} depends on the residue, so it needs a sequence.`);
}

function bodyOf(parts: readonly Part[], massType: MassType): Body {
  return { massDa: massOfParts(parts, massType), parts: () => parts };
}

function conventionsOf(ion: Ion): string[] {
  const convention = ion.kind === 'terminal' ? conventionOf(ion.series) : null;
  return convention === null ? [] : [convention];
}

export function cautionsOf([reading]: readonly Reading[]): string[] {
  const cautions = reading?.molecule.attachments.cautions ?? [];
  if (!reading || cautions.length === 0) return [];
  const held = cautions.filter(({ site }) => anyContains(reading.spans, site));
  return [...new Set(held.map(({ text }) => text))];
}

function additionsOf(annotation: Annotation, labels: IsotopeLabels, massType: MassType): Additions {
  if (massType === 'average' && annotation.isotopes.length > 0) {
    throw invalidInput('An isotope peak has no average mass. Ask for the monoisotopic one.');
  }
  const lossesAndCarriers = [
    ...partsOfLosses(annotation, labels),
    ...partsOfCarriers(annotation, labels),
  ];
  const isotopes = annotation.isotopes.map(partOfIsotopeShift);
  const massDa = massOfParts(lossesAndCarriers, massType) + massOfParts(isotopes, massType);
  return { lossesAndCarriers, isotopes, massDa };
}

function weighBodies(
  annotation: Annotation,
  bodies: readonly Body[],
  labels: IsotopeLabels,
  massType: MassType,
  removesAtoms: boolean,
  notices: string[],
): IonMass {
  const additions = additionsOf(annotation, labels, massType);
  const mzOf = (body: Body) => (body.massDa + additions.massDa) / Math.abs(annotation.charge);
  const mayLackAtoms =
    removesAtoms ||
    additions.isotopes.length > 0 ||
    additions.lossesAndCarriers.some(({ count }) => count < 0);
  const faultOf = (body: Body) => {
    const missing = mayLackAtoms ? missingAtoms(annotation, body, additions) : null;
    if (missing !== null) return `it would need atoms that it does not have (${missing})`;
    return mzOf(body) <= 0 ? `its m/z would be ${mzOf(body).toFixed(6)}` : null;
  };
  const [body, ...others] = bodies;
  if (!body) throw new RangeError('An ion has at least one reading.');
  const alternatives = others
    .filter((other) => faultOf(other) === null)
    .map(mzOf)
    .sort((a, b) => a - b);
  const fault = faultOf(body);
  if (fault !== null) {
    const otherwise =
      alternatives.length > 0
        ? ` Another placement gives m/z ${listMz(alternatives)}; embed its sequence to choose it.`
        : '';
    throw new ImpossibleIonError(`This ion cannot exist: ${fault}.${otherwise}`, mzOf(body));
  }
  if (massType === 'average' && !compositionOf(body, additions)) {
    notices.push('A part that is given by its mass alone was added as that number.');
  }
  if (
    additions.isotopes.length > 0 &&
    deficitOf(compositionOf(body, additions) ?? EMPTY).size > 0
  ) {
    notices.push(
      'The ion lacks the atoms for this isotope shift, which is applied as a mass only.',
    );
  }
  return finish(annotation, body, additions, alternatives, notices);
}

const EMPTY: Composition = new Map();

/** A plain `+i` or a lighter peak may come from any element, so only named gains are checked. */
function missingAtoms({ isotopes }: Annotation, body: Body, additions: Additions): string | null {
  const named = additions.isotopes.filter(
    ({ count }, index) => count > 0 && isotopes[index]?.isotope !== null,
  );
  const deficit = deficitOf(compositionOf(body, { ...additions, isotopes: named }) ?? EMPTY);
  return deficit.size > 0 ? writeFormula(deficit) : null;
}

function compositionOf(body: Body, { lossesAndCarriers, isotopes }: Additions): Composition | null {
  const composition = compositionOfParts([...body.parts(), ...lossesAndCarriers, ...isotopes]);
  if (composition) settleMonoisotopes(composition);
  return composition;
}

function finish(
  { charge }: Annotation,
  body: Body,
  additions: Additions,
  alternatives: readonly number[],
  notices: readonly string[],
): IonMass {
  const massDa = body.massDa + additions.massDa;
  if (!Number.isFinite(massDa)) {
    throw new ChemistryError('invalid_result', 'The mass is too large to calculate.');
  }
  const composition = () => compositionOf(body, additions);
  return { massDa, mz: massDa / Math.abs(charge), alternatives, notices, composition };
}

export function listMz(values: readonly number[]): string {
  return values.map((mz) => mz.toFixed(6)).join(' or ');
}
