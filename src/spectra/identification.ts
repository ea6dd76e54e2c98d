import { fitsPrecursorMz } from '../mass/annotation/precursor-mz.js';
import { invalidInput } from '../mass/errors.js';
import { neutralMasses } from '../mass/fragments/precursor.js';
import {
  type FixedModification,
  type PeptideReading,
  readFixedModification,
  readPeptide,
} from '../mass/spellings/index.js';
import type { Psm } from './tables/psm-table.js';

type Fixed = readonly FixedModification[];

/** Tables round masses, and some engines search with rounded modifications. */
const AGREEMENT_DA = 0.02;

const ALKYLATIONS = [[], ['Carbamidomethyl@C'], ['Methylthio@C']];
/** iTRAQ8plex cannot be told by mass from TMTpro, which is the commoner. */
const CHEMICAL_LABELS = ['TMT6plex', 'TMTpro', 'iTRAQ4plex', 'Dimethyl'].map((tag) => [
  `${tag}@K,N-term`,
]);
const HEAVY_LABELS = [
  ['Label:13C(6)15N(2)@K', 'Label:13C(6)15N(4)@R'],
  ['Label:2H(4)@K', 'Label:13C(6)@R'],
];
/** What tables leave out of their sequences in routine searches, the plainest first. */
const USUAL_FIXED = [[], ...CHEMICAL_LABELS, ...HEAVY_LABELS].flatMap((label) =>
  ALKYLATIONS.map((alkyl) => [...alkyl, ...label]),
);
const LABELLED_SITES = ['K', 'R', 'N-term'];

const massOf = ({ analyte }: PeptideReading) => neutralMasses(analyte[0])[0] ?? Number.NaN;
const isLabel = ({ sites }: FixedModification) =>
  sites.every((site) => LABELLED_SITES.includes(site));

function likeliest([first, ...others]: ReturnType<typeof readPeptide>): PeptideReading {
  if (others.length === 0) return first;
  const rivals = others.map(({ proforma }) => proforma).join(' or ');
  const doubt = `The peptide was read as ${first.proforma}, but may be ${rivals}.`;
  return { ...first, warnings: [...first.warnings, doubt] };
}

function noting(reading: PeptideReading, added: string[], source: string): PeptideReading {
  if (added.length === 0) return reading;
  const note = `Added ${added.join(' and ')}, which ${source} includes.`;
  return { ...reading, warnings: [note, ...reading.warnings] };
}

function readingOfMass(text: string, given: Fixed, massDa: number): PeptideReading | undefined {
  const fits = (reading: PeptideReading) => Math.abs(massOf(reading) - massDa) < AGREEMENT_DA;
  for (const hidden of USUAL_FIXED) {
    const fixedModifications = [...given, ...hidden.map(readFixedModification)];
    const reading = readPeptide(text, { fixedModifications }).find(fits);
    if (reading) return noting(reading, hidden, "the table's mass");
  }
  return undefined;
}

function labelled({ proforma, warnings }: PeptideReading, labels: Fixed): PeptideReading {
  const [reading] = readPeptide(proforma, { spelling: 'proforma', fixedModifications: labels });
  return { ...reading, warnings };
}

/**
 * Reads a peptide in any program's spelling. The mass that its search engine gave it, if known,
 * settles what the spelling leaves open or out.
 *
 * @throws ChemistryError, also if no reading has that mass.
 */
export function identifyPeptide(
  text: string,
  fixedModifications?: Fixed,
  listedMassDa?: number,
): PeptideReading {
  if (listedMassDa === undefined) return likeliest(readPeptide(text, { fixedModifications }));
  const fitting = readingOfMass(text, fixedModifications ?? [], listedMassDa);
  if (fitting) return fitting;
  const [reading] = readPeptide(text, { fixedModifications });
  throw invalidInput(
    `${reading.proforma} weighs ${massOf(reading).toFixed(4)} Da, but the table says ` +
      `${listedMassDa}. Name the fixed modifications that it leaves out with --fixed.`,
  );
}

/**
 * The peptide of a table's row. MaxQuant leaves labels out of the mass as well as the sequence, so
 * only the spectrum's precursor shows them.
 *
 * @throws ChemistryError
 */
export function identifyPsm(psm: Psm, precursorMz?: number, fixed?: Fixed): PeptideReading {
  const { peptide, massDa, charge, hiddenLabels } = psm;
  const others = fixed?.filter((modification) => !isLabel(modification)) ?? [];
  const bare = hiddenLabels && massDa !== undefined && readingOfMass(peptide, others, massDa);
  if (!bare) return identifyPeptide(peptide, fixed, massDa);

  const fits = ({ analyte: [molecule] }: PeptideReading) =>
    charge !== undefined &&
    precursorMz !== undefined &&
    fitsPrecursorMz({ molecule, charge }, precursorMz);
  if (fits(bare)) return bare;
  const given = fixed?.filter(isLabel) ?? [];
  if (given.length > 0) return labelled(bare, given);
  if (precursorMz === undefined) return bare;
  // Heavy labels need the table's word: a second peptide may lie that far off by chance.
  for (const labels of hiddenLabels === 'heavy' ? HEAVY_LABELS : CHEMICAL_LABELS) {
    const reading = labelled(bare, labels.map(readFixedModification));
    if (fits(reading)) return noting(reading, labels, 'the precursor');
  }
  return bare;
}
