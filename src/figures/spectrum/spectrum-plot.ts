/** What the figure of an annotated spectrum shows. */
export interface SpectrumPlot {
  title?: string | undefined;
  /** A line under the title, for what was measured and how well it is explained. */
  caption?: string | undefined;
  chains: readonly PlottedChain[];
  peaks: readonly PlottedPeak[];
  /** The error panel spans this much either side of 0. */
  tolerance: number;
  toleranceUnit: string;
}

export type BackboneSeries = 'a' | 'b' | 'c' | 'x' | 'y' | 'z';
export type IonKind =
  | BackboneSeries
  | 'precursor'
  | 'internal'
  | 'immonium'
  | 'reporter'
  | 'glycan'
  | 'other';

export interface PlottedPeak {
  mz: number;
  intensity: number;
  ion?: PlottedIon | undefined;
}

export interface PlottedIon {
  /** One mzPAF annotation, without its error: `y7-H2O^2`. */
  label: string;
  /** What is printed at the peak: the label, or a better name such as `HexNAc+Hex`. */
  name: string;
  kind: IonKind;
  /** Signed, for the superscript of the label. */
  charge: number;
  /** Observed minus theoretical, in the unit of the tolerance. */
  error: number;
  /** Plain ions are labelled first, then variants such as losses. Isotope peaks are only coloured. */
  role: 'plain' | 'variant' | 'isotope';
}

export interface PlottedChain {
  sequence: string;
  /** `position` counts residues from 1; 0 and length + 1 are the termini. It may be unknown. */
  modifications: readonly { position: number | undefined; name: string }[];
  /** `bond` n joins residues n and n + 1. Repeats do no harm. */
  cleavages: readonly { series: BackboneSeries; bond: number }[];
}

/** An ion of one of the six series, with no loss. */
export function isBackboneIon({ ion }: PlottedPeak): boolean {
  return ion?.role === 'plain' && /^[abcxyz]$/.test(ion.kind);
}

/** The series have the hues that spectrum viewers share: b blue, y red, and so on. */
export const ION_COLOURS: Record<IonKind, string> = {
  a: '#388e3c',
  b: '#1565c0',
  c: '#00897b',
  x: '#8e24aa',
  y: '#d32f2f',
  z: '#ef6c00',
  precursor: '#4527a0',
  internal: '#9e7c00',
  immonium: '#37474f',
  reporter: '#0b9fc4',
  glycan: '#c2188b',
  other: '#6d4c41',
};
