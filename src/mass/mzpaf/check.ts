import { invalidInput, quote } from '../errors.js';
import { chargeOfAdducts } from './carriers.js';
import { type Annotation, annotationOf, type Ion } from './types.js';

const MAX_INTEGER = 1_000_000_000;
const IMMONIUM_RESIDUES = 'ACDEFGHIJKLMNOPQRSTUVWY';

/**
 * Checks the values of an annotation. The result has the sign of its carriers, as mzPAF 1.0.1 §4.8
 * writes a charge without one: `[M-2H]^2` is a 2- ion.
 */
export function checkAnnotation(annotation: Annotation): Annotation {
  const { analyteReference, massError, confidence } = annotation;
  if (analyteReference !== null) checkInteger('An analyte reference', analyteReference, 0);
  checkIon(annotation.ion);
  for (const loss of annotation.losses) {
    checkCount('The count of a loss', loss.count);
    if (loss.kind === 'mass') checkFinite('The mass of a loss', loss.count * loss.massDa);
  }
  for (const { count } of annotation.isotopes) checkCount('The count of an isotope', count);
  for (const { count } of annotation.adducts) checkCount('The count of an adduct', count);
  checkCount('The charge', annotation.charge);
  if (massError) checkFinite('The mass error', massError.value);
  if (confidence !== null && !(confidence >= 0 && confidence <= 1)) {
    throw invalidInput('The confidence after "*" must be a number from 0 to 1.');
  }
  return withCarrierSign(annotation);
}

function checkIon(ion: Ion): void {
  if (ion.kind === 'terminal') {
    checkInteger('The position of an ion', ion.position, 1);
  } else if (ion.kind === 'internal') {
    checkInteger('The start of an internal ion', ion.start, 1);
    checkInteger('The end of this internal ion', ion.end, ion.start);
  } else if (ion.kind === 'unknown' && ion.label !== null) {
    checkInteger('The label of an unknown ion', ion.label, 0);
  } else if (ion.kind === 'immonium' && !IMMONIUM_RESIDUES.includes(ion.residue)) {
    throw invalidInput(`${quote(ion.residue)} has no single mass, so it has no immonium ion.`);
  }
}

function withCarrierSign(annotation: Annotation): Annotation {
  const { charge } = annotation;
  const carried = chargeOfAdducts(annotation.adducts);
  if (carried === null || carried === charge) return annotation;
  if (carried === -charge && charge > 0) {
    return annotationOf(annotation.ion, { ...annotation, charge: carried });
  }
  const repair = carried === 0 ? 'Add a charged one' : `Write the charge ^${Math.abs(carried)}`;
  throw invalidInput(`The adducts carry a charge of ${carried}, not ${charge}. ${repair}.`);
}

function checkInteger(what: string, value: number, minimum: number): void {
  if (Number.isInteger(value) && value >= minimum && value <= MAX_INTEGER) return;
  throw invalidInput(`${what} must be a whole number from ${minimum} to ${MAX_INTEGER}.`);
}

function checkCount(what: string, value: number): void {
  if (Number.isInteger(value) && value !== 0 && Math.abs(value) <= MAX_INTEGER) return;
  throw invalidInput(`${what} must be a whole number other than 0, up to ${MAX_INTEGER}.`);
}

function checkFinite(what: string, value: number): void {
  if (!Number.isFinite(value)) throw invalidInput(`${what} is too large.`);
}
