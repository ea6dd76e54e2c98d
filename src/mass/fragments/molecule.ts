import { countResidues, RESIDUES, residueAt, type ResidueTable } from '../chemistry/amino-acids.js';
import { deficitOf, symbolOf } from '../chemistry/composition.js';
import { atomKey } from '../chemistry/formula.js';
import {
  type IsotopeLabels,
  massOf,
  type MassType,
  NO_LABELS,
  type Part,
  relabel,
} from '../chemistry/moiety.js';
import { parseProForma } from '../proforma/parse.js';
import type { PeptidoformIon, ProForma, Span } from '../proforma/types.js';
import { requireMoiety, type Weighed } from '../proforma/weigh-modification.js';
import { attach, type Attachment, type Attachments } from './attachments.js';
import { type Chain, contains, layOut, lettersIn } from './chain.js';

/** One ProForma ion with its modifications looked up, ready to be weighed and cut. */
export class Molecule {
  readonly chains: readonly Chain[];
  readonly labels: IsotopeLabels;
  readonly attachments: Attachments;
  /** Whether every stretch of it is one fragment with one mass. */
  readonly isPlain: boolean;
  private readonly residues: ResidueTable;
  private readonly unweighable: readonly Attachment[];
  private monoisotopicSums: readonly number[] | undefined;
  private averageSums: readonly number[] | undefined;
  private subtracts: boolean | undefined;

  constructor(
    readonly proforma: ProForma,
    readonly ion: PeptidoformIon,
  ) {
    const labels = readLabels(proforma.isotopeLabels);
    this.labels = labels;
    this.residues = labels.size > 0 ? RESIDUES.map((one) => relabel(one, labels)) : RESIDUES;
    this.chains = layOut(ion.chains);
    this.attachments = attach(this.chains, proforma.fixedRules, labels);
    const { placed, floating, links, unordered } = this.attachments;
    this.isPlain = floating.length + links.length + unordered.length === 0;
    this.unweighable = placed.filter(({ weighed }) => typeof weighed === 'function');
  }

  /** The mass of the residues in a span, and of the modifications known to sit there. */
  massOf(span: Span, massType: MassType): number {
    for (const { site, weighed } of this.unweighable) {
      if (contains(span, site)) requireMoiety(weighed);
    }
    const sums =
      massType === 'average'
        ? (this.averageSums ??= this.runningSums(massType))
        : (this.monoisotopicSums ??= this.runningSums(massType));
    return (sums[span.last + 1] ?? Number.NaN) - (sums[span.first] ?? Number.NaN);
  }

  /** What `massOf` adds up. */
  partsOf(span: Span): Part[] {
    const letters = this.chains.map((chain) => lettersIn(chain, span)).join('');
    const parts = countResidues(letters, this.residues);
    const counts = new Map<Weighed, number>();
    for (const { site, weighed } of this.attachments.placed) {
      if (contains(span, site)) counts.set(weighed, (counts.get(weighed) ?? 0) + 1);
    }
    for (const [weighed, count] of counts) parts.push({ moiety: requireMoiety(weighed), count });
    return parts;
  }

  /** Whether a modification takes atoms away, so that a fragment might be left short of some. */
  get removesAtoms(): boolean {
    if (this.subtracts === undefined) {
      const { placed, labile, floating, links } = this.attachments;
      const all = [...placed, ...floating, ...links].map(({ weighed }) => weighed);
      this.subtracts = [...new Set([...all, ...labile])].some(hasNegativeCount);
    }
    return this.subtracts;
  }

  /** Entry `n` is the mass of all sites before site `n`. */
  private runningSums(massType: MassType): number[] {
    const { placed } = this.attachments;
    const sums = [0];
    let total = 0;
    let next = 0;
    for (const { first, last, peptidoform } of this.chains) {
      for (let site = first; site <= last; site++) {
        if (site > first && site < last) {
          const residue = residueAt(peptidoform.sequence, site - first - 1, this.residues);
          total += massOf(residue, massType);
        }
        for (let here = placed[next]; here?.site === site; here = placed[++next]) {
          if (typeof here.weighed !== 'function') total += massOf(here.weighed, massType);
        }
        sums.push(total);
      }
    }
    return sums;
  }
}

function hasNegativeCount(weighed: Weighed): boolean {
  const composition = typeof weighed === 'function' ? null : weighed.composition;
  return composition !== null && deficitOf(composition).size > 0;
}

function readLabels(written: readonly string[]): IsotopeLabels {
  if (written.length === 0) return NO_LABELS;
  return new Map(written.map(atomKey).map((isotope) => [symbolOf(isotope), isotope]));
}

/** The molecules of one ProForma text: several if it is chimeric. */
export type Analyte = readonly [Molecule, ...Molecule[]];

export function readAnalyte(source: string | ProForma): Analyte {
  const proforma = typeof source === 'string' ? parseProForma(source) : source;
  const molecules: [Molecule, ...Molecule[]] = [new Molecule(proforma, proforma.ions[0])];
  for (const ion of proforma.ions.slice(1)) molecules.push(new Molecule(proforma, ion));
  return molecules;
}

/** A chain with the molecule that it belongs to. */
export interface Strand {
  readonly molecule: Molecule;
  readonly chain: Chain;
}

/** All chains in the order written, which is how `n@` numbers them from 1. */
export function strandsOf(analyte: Analyte): Strand[] {
  const strands: Strand[] = [];
  for (const molecule of analyte) {
    for (const chain of molecule.chains) strands.push({ molecule, chain });
  }
  return strands;
}
