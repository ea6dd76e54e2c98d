import { massOf, massOfParts, type MassType, relabel } from '../chemistry/moiety.js';
import { type SequenceIon, type Series, terminalIon } from '../mzpaf/types.js';
import { cutOf, terminalSpan } from './cut.js';
import { partsOfCarriers } from './modifiers.js';
import { type Analyte, type Strand, strandsOf } from './molecule.js';
import { massOfReading, readCut } from './readings.js';
import { BACKBONE_OFFSETS, isBackboneSeries } from './series.js';

export interface LadderIon {
  /** Counts the analyte's chains from 1, as `n@` does. */
  readonly chain: number;
  readonly series: Series;
  readonly position: number;
  readonly charge: number;
  readonly mz: number;
  /** Uncertain sites give this ion several m/z values, each listed on its own. */
  readonly ambiguous: boolean;
}

export interface LadderOptions {
  /** b and y by default. */
  readonly series?: readonly Series[];
  /** 1 by default. Negative charges are deprotonated ions. */
  readonly charges?: readonly number[];
  readonly massType?: MassType;
}

/**
 * Every neutral mass that an ion of the chain may have, the one as written first. There is none if
 * a link still holds the fragment, or the residue at the break forms no such d, v or w ion.
 */
function fragmentMasses(
  strand: Strand,
  ion: SequenceIon,
  massType: MassType = 'monoisotopic',
): number[] {
  const { molecule, chain } = strand;
  if (ion.kind === 'terminal' && ion.position > chain.peptidoform.sequence.length) return [];
  if (molecule.isPlain && ion.kind === 'terminal' && isBackboneSeries(ion.series)) {
    const offset = relabel(BACKBONE_OFFSETS[ion.series], molecule.labels);
    const span = terminalSpan(chain, ion.series, ion.position);
    return [molecule.massOf(span, massType) + massOf(offset, massType)];
  }
  const readings = readCut(cutOf(strand, ion));
  if (typeof readings === 'string') return [];
  return readings.map((reading) => massOfReading(reading, massType));
}

/** The terminal ions short of the whole chain, by chain, series, position and then charge. */
export function fragmentLadder(analyte: Analyte, options: LadderOptions = {}): LadderIon[] {
  const { series: allSeries = ['b', 'y'], charges = [1], massType = 'monoisotopic' } = options;
  const ions: LadderIon[] = [];
  strandsOf(analyte).forEach((strand, index) => {
    const carriers = charges.map((charge) => {
      const carried = { ion: terminalIon('b', 1), adducts: [], charge };
      const parts = partsOfCarriers(carried, strand.molecule.labels);
      return { charge, massDa: massOfParts(parts, massType) };
    });
    const { length } = strand.chain.peptidoform.sequence;
    for (const series of allSeries) {
      for (let position = 1; position < length; position++) {
        const masses = fragmentMasses(strand, terminalIon(series, position), massType);
        const ambiguous = masses.length > 1;
        for (const { charge, massDa } of carriers) {
          for (const neutralDa of masses) {
            const mz = (neutralDa + massDa) / Math.abs(charge);
            if (mz > 0) ions.push({ chain: index + 1, series, position, charge, mz, ambiguous });
          }
        }
      }
    }
  });
  return ions;
}
