import type { InspectedPeptide, PeptideFacts } from '../../../generated/contracts/types.js';
import { describePeptide, type PeptideDescription } from '../../mass/describe-peptide.js';
import { readFixedModification, readPeptide } from '../../mass/spellings/index.js';
import { rounded } from '../../rounded.js';
import type { Handler } from '../handler.js';
import { recordsOf } from './faults.js';

/** Natural abundances vary, so an average mass is no better known than this. */
const AVERAGE_DECIMALS = 4;

export const inspectPeptides: Handler<'inspect_peptides'> = ({ request }) => {
  const { spelling, charges, isotope_envelope: isotopeEnvelope } = request;
  const fixedModifications = request.fixed_modifications?.map(readFixedModification);
  const inspect = (text: string) =>
    toResult(
      readPeptide(text, { spelling, fixedModifications }).flatMap((reading) =>
        describePeptide(reading, { charges, isotopeEnvelope }),
      ),
    );
  return { records: recordsOf(request.peptides, inspect) };
};

function toResult(descriptions: readonly PeptideDescription[]): InspectedPeptide {
  const [first, ...alternatives] = descriptions.map(toFacts);
  if (!first) throw new Error('A peptide was read but not described.');
  if (alternatives.length === 0) return first;
  first.warnings.unshift(
    `This text stands for ${descriptions.length} molecules or readings. This is the first; ` +
      'the others are in alternatives.',
  );
  return { ...first, alternatives };
}

function toFacts(description: PeptideDescription): PeptideFacts {
  const { massDa, isotopeEnvelope } = description;
  const mzByCharge = (shiftDa: number) => {
    const table: Record<string, number> = {};
    for (const [charge, mz] of description.mzByCharge) {
      table[charge] = rounded(mz + shiftDa / Math.abs(charge));
    }
    return table;
  };
  return {
    proforma: description.proforma,
    spelling: description.spelling,
    ...(description.charge !== null && { charge: description.charge }),
    mass_da: rounded(massDa),
    average_mass_da: rounded(description.averageMassDa, AVERAGE_DECIMALS),
    formula: description.formula,
    mz_by_charge: mzByCharge(0),
    ...(isotopeEnvelope && {
      isotope_envelope: isotopeEnvelope.map(({ isotope, shiftDa, relativeIntensity }) => ({
        isotope,
        mass_da: rounded(massDa + shiftDa),
        relative_intensity: Number(relativeIntensity.toPrecision(5)),
        mz_by_charge: mzByCharge(shiftDa),
      })),
    }),
    warnings: [...description.warnings],
  };
}
