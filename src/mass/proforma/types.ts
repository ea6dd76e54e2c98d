import type { Vocabulary } from '../vocabulary/index.js';

/** One of the descriptions that `|` separates. Nothing is looked up until a mass is needed. */
export type Tag =
  | { readonly kind: 'name'; readonly vocabulary: Vocabulary | null; readonly name: string }
  | { readonly kind: 'accession'; readonly vocabulary: Vocabulary; readonly id: string }
  | { readonly kind: 'mass'; readonly massDa: number; readonly observed: boolean }
  | { readonly kind: 'formula' | 'glycan' | 'info'; readonly text: string };

/** `#g1(0.9)` joins a site group; `#XL1` and `#BRANCH` are the ends of a link. */
export interface Label {
  readonly kind: 'group' | 'link';
  /** In upper case, as ProForma ignores case. */
  readonly name: string;
  readonly score: number | null;
}

/** Where a fixed or unlocalised modification may sit: `K`, `N-term` or `N-term:Q`. */
export interface Target {
  readonly text: string;
  readonly terminus: 'N' | 'C' | null;
  readonly residue: string | null;
}

/** ProForma 2.1 §11.2: `Position`, `Limit`, `CoMKP` and `CoMUP`. */
export interface PlacementRules {
  readonly positions: readonly Target[] | null;
  readonly limit: number;
  readonly besidePlaced: boolean;
  readonly besideUnplaced: boolean;
}

export interface Modification {
  /** As typed, without the brackets. */
  readonly text: string;
  /** Empty for a bare label such as `#g1`. */
  readonly tags: readonly Tag[];
  readonly label: Label | null;
  readonly rules: PlacementRules;
}

/** Sites number the residues from 1. Site 0 is the N-terminus; the C-terminus follows the last. */
export interface Span {
  readonly first: number;
  readonly last: number;
}

export interface PlacedModification {
  readonly site: number;
  readonly modification: Modification;
}

export interface UnlocalisedModification {
  readonly modification: Modification;
  readonly count: number;
}

/** `(TDY)[Phospho]`, or `(?DQ)` for residues of unknown order. */
export interface Range extends Span {
  readonly unordered: boolean;
  readonly modifications: readonly Modification[];
}

/** One chain. */
export interface Peptidoform {
  readonly name: string | null;
  /** In upper case. */
  readonly sequence: string;
  /** In order of site, the termini included. */
  readonly placed: readonly PlacedModification[];
  readonly ranges: readonly Range[];
  readonly unlocalised: readonly UnlocalisedModification[];
  readonly labile: readonly Modification[];
}

export interface ChargeCarrier {
  /** `e` is an electron. */
  readonly formula: string;
  readonly charge: number;
  /** Negative for a carrier that is taken away. */
  readonly count: number;
}

export type NonEmpty<Item> = readonly [Item, ...Item[]];

/** One molecule: the chains that `//` joins. */
export interface PeptidoformIon {
  readonly name: string | null;
  readonly chains: NonEmpty<Peptidoform>;
  /** What the carriers add, apart from the charge of any modification. */
  readonly charge: number | null;
  /** Empty when the charge is carried by protons. */
  readonly carriers: readonly ChargeCarrier[];
}

export interface FixedRule {
  readonly modification: Modification;
  readonly targets: readonly Target[];
}

/** A whole ProForma text. It has several ions when `+` makes it chimeric. */
export interface ProForma {
  readonly name: string | null;
  /** As typed: `13C`, `D`. */
  readonly isotopeLabels: readonly string[];
  readonly fixedRules: readonly FixedRule[];
  readonly ions: NonEmpty<PeptidoformIon>;
}
