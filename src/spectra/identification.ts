import { invalidInput } from '../mass/errors.js';
import { neutralMasses } from '../mass/fragments/precursor.js';
import {
  type FixedModification,
  type PeptideReading,
  readFixedModification,
  readPeptide,
} from '../mass/spellings/index.js';

/** Tables round masses, and some engines search with rounded modifications. */
const AGREEMENT_DA = 0.02;

const ALKYLATIONS = [[], ['Carbamidomethyl@C'], ['Methylthio@C']];
const LABELS = [
  [],
  ...['TMT6plex', 'TMTpro', 'iTRAQ4plex', 'iTRAQ8plex', 'Dimethyl'].map((tag) => [
    `${tag}@K,N-term`,
  ]),
  ['Label:13C(6)15N(2)@K', 'Label:13C(6)15N(4)@R'],
  ['Label:2H(4)@K', 'Label:13C(6)@R'],
];
/** What MaxQuant leaves out of its sequences in routine searches, the plainest first. */
const USUAL_FIXED = LABELS.flatMap((label) => ALKYLATIONS.map((alkyl) => [...alkyl, ...label]));

const massOf = ({ analyte }: PeptideReading) => neutralMasses(analyte[0])[0] ?? Number.NaN;

function likeliest([first, ...others]: ReturnType<typeof readPeptide>): PeptideReading {
  if (others.length === 0) return first;
  const rivals = others.map(({ proforma }) => proforma).join(' or ');
  const doubt = `The peptide was read as ${first.proforma}, but may be ${rivals}.`;
  return { ...first, warnings: [...first.warnings, doubt] };
}

/**
 * Reads a peptide in any program's spelling. The mass that its search engine gave it, if known,
 * settles what the spelling leaves open or out.
 *
 * @throws ChemistryError, also if no reading has that mass.
 */
export function identifyPeptide(
  text: string,
  fixedModifications: readonly FixedModification[] | undefined,
  listedMassDa: number | undefined,
): PeptideReading {
  if (listedMassDa === undefined) return likeliest(readPeptide(text, { fixedModifications }));
  const fits = (reading: PeptideReading) => Math.abs(massOf(reading) - listedMassDa) < AGREEMENT_DA;
  const given = fixedModifications ?? [];
  for (const hidden of USUAL_FIXED) {
    const fixed = [...given, ...hidden.map(readFixedModification)];
    const reading = readPeptide(text, { fixedModifications: fixed }).find(fits);
    if (!reading) continue;
    if (hidden.length === 0) return reading;
    const note = `Added ${hidden.join(' and ')}, which the table's mass includes.`;
    return { ...reading, warnings: [note, ...reading.warnings] };
  }
  const [reading] = readPeptide(text, { fixedModifications });
  throw invalidInput(
    `${reading.proforma} weighs ${massOf(reading).toFixed(4)} Da, but the table says ` +
      `${listedMassDa}. Name the fixed modifications that it leaves out with --fixed.`,
  );
}
