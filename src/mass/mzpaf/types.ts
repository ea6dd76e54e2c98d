export const BACKBONE_SERIES = ['a', 'b', 'c', 'x', 'y', 'z'] as const;
export const SERIES = [
  ...(['a', 'b', 'c', 'd', 'v', 'w', 'x', 'y', 'z'] as const),
  ...(['da', 'db', 'wa', 'wb'] as const),
];

export type BackboneSeries = (typeof BACKBONE_SERIES)[number];
export type Series = (typeof SERIES)[number];

/** `y3`, `wa4{TIDE}`. */
export interface TerminalIon {
  readonly kind: 'terminal';
  readonly series: Series;
  readonly position: number;
  readonly sequence: string | null;
}

/** The two bonds broken to make an internal ion. Plain mzPAF text always means b and y. */
export type InternalCleavage = readonly ['a' | 'b' | 'c', 'x' | 'y' | 'z'];

/** `m2:4`; the positions count from 1 and include both ends. */
export interface InternalIon {
  readonly kind: 'internal';
  readonly start: number;
  readonly end: number;
  readonly sequence: string | null;
  readonly cleavage: InternalCleavage | null;
}

/** The ions that are part of a peptide, and so need its sequence. */
export type SequenceIon = TerminalIon | InternalIon | { readonly kind: 'precursor' };

export type Ion =
  | SequenceIon
  | { readonly kind: 'immonium'; readonly residue: string; readonly modification: string | null }
  | { readonly kind: 'reference' | 'named'; readonly name: string }
  | { readonly kind: 'formula'; readonly formula: string }
  | { readonly kind: 'smiles'; readonly smiles: string }
  | { readonly kind: 'unknown'; readonly label: number | null };

/** A negative count is a loss, a positive one a gain. */
export type Loss =
  | { readonly kind: 'formula'; readonly count: number; readonly formula: string }
  | { readonly kind: 'name'; readonly count: number; readonly name: string }
  | { readonly kind: 'mass'; readonly count: number; readonly massDa: number };

export interface IsotopeShift {
  readonly count: number;
  /** `15N`; null for a plain `+i`; `A` for the average isotopomer. */
  readonly isotope: string | null;
}

export interface Adduct {
  readonly count: number;
  /** `e` is an electron. */
  readonly formula: string;
}

/** Observed minus theoretical; `da` stands for m/z units. */
export interface MassError {
  readonly value: number;
  readonly unit: 'da' | 'ppm';
}

/** One mzPAF label, in the order of mzPAF 1.0.1 §4.4. */
export interface Annotation {
  readonly auxiliary: boolean;
  readonly analyteReference: number | null;
  readonly ion: Ion;
  readonly losses: readonly Loss[];
  readonly isotopes: readonly IsotopeShift[];
  readonly adducts: readonly Adduct[];
  /** The total charge, negative in negative mode. */
  readonly charge: number;
  readonly massError: MassError | null;
  readonly confidence: number | null;
}

export function isSequenceIon(ion: Ion): ion is SequenceIon {
  return ion.kind === 'terminal' || ion.kind === 'internal' || ion.kind === 'precursor';
}

export function embeddedSequenceOf(ion: Ion): string | null {
  return ion.kind === 'terminal' || ion.kind === 'internal' ? ion.sequence : null;
}

export function terminalIon(series: Series, position: number): TerminalIon {
  return { kind: 'terminal', series, position, sequence: null };
}

export const NONE: readonly never[] = [];

/** The singly protonated ion, with any other fields given. */
export function annotationOf(ion: Ion, fields: Partial<Annotation> = {}): Annotation {
  return {
    auxiliary: fields.auxiliary ?? false,
    analyteReference: fields.analyteReference ?? null,
    ion,
    losses: fields.losses ?? NONE,
    isotopes: fields.isotopes ?? NONE,
    adducts: fields.adducts ?? NONE,
    charge: fields.charge ?? 1,
    massError: fields.massError ?? null,
    confidence: fields.confidence ?? null,
  };
}

/** A negative count is a loss. */
export function change(count: number, formula: string): Loss {
  return { kind: 'formula', count, formula };
}
