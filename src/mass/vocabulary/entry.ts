/** The prefixes of ProForma's accessions. `MOD` is PSI-MOD. */
export type Vocabulary = 'UNIMOD' | 'MOD' | 'RESID' | 'XLMOD' | 'GNO';

const POSITIONS = [
  'Anywhere',
  'Any N-term',
  'Any C-term',
  'Protein N-term',
  'Protein C-term',
] as const;

export interface NeutralLoss {
  readonly massDa: number;
  readonly formula: string | null;
}

export interface Site {
  /** A residue letter, `X` for any residue, `N-term` or `C-term`. */
  readonly residue: string;
  readonly position: (typeof POSITIONS)[number];
  /** The vocabulary's own word, such as `Post-translational` or `Artefact`. */
  readonly classification: string;
  /** On Unimod's short list of the modifications that search engines offer first. */
  readonly common: boolean;
  readonly losses: readonly NeutralLoss[];
}

export interface VocabularyEntry {
  readonly vocabulary: Vocabulary;
  /** With its prefix: `UNIMOD:35`. */
  readonly accession: string;
  readonly name: string;
  readonly synonyms: readonly string[];
  /** The listed monoisotopic mass, less the electrons of `charge`. Null for a class of terms. */
  readonly massDa: number | null;
  readonly averageMassDa: number | null;
  /** In ProForma's spelling, with signed counts; empty for no atoms. Null if none gives the mass. */
  readonly formula: string | null;
  readonly charge: number;
  readonly sites: readonly Site[];
}

/** Reads one row of a table in data/tables/, whose README gives the columns. */
export function readEntry(vocabulary: Vocabulary, row: string): VocabularyEntry {
  const [id, name = '', mass, averageMass, formula, charge, synonyms, sites] = row.split('\t');
  return {
    vocabulary,
    accession: `${vocabulary}:${id}`,
    name,
    synonyms: synonyms ? synonyms.split('|') : [],
    massDa: mass ? Number(mass) : null,
    averageMassDa: averageMass ? Number(averageMass) : null,
    formula: formula === '0' ? '' : formula || null,
    charge: Number(charge ?? 0),
    sites: sites ? sites.split('|').map(readSite) : [],
  };
}

export function readPosition(text: string | undefined): Site['position'] {
  return POSITIONS.find((position) => position === text) ?? 'Anywhere';
}

function readSite(text: string): Site {
  const [residue = '', position, classification = '', common, ...losses] = text.split(',');
  return {
    residue,
    position: readPosition(position),
    classification,
    common: Boolean(common),
    losses: losses.map((loss) => {
      const [mass, formula = null] = loss.split(' ');
      return { massDa: Number(mass), formula };
    }),
  };
}
