import { chargeOfAdducts } from './carriers.js';
import {
  type Adduct,
  type Annotation,
  change,
  type Ion,
  type Loss,
  type MassError,
} from './types.js';

export interface WriteOptions {
  /** Leaves out the minus of a negative charge, as mzPAF 1.0.1 §4.8 demands. */
  readonly strict?: boolean;
}

/** How each kind of internal ion differs from the plain one, as in paftacular 2.0.1. */
const CLEAVAGE_LOSSES = {
  ax: [change(-1, 'H2')],
  ay: [change(-1, 'CO')],
  az: [change(-1, 'CH3NO')],
  bx: [change(1, 'CO'), change(-1, 'H2')],
  by: [],
  bz: [change(-1, 'H3N')],
  cx: [change(1, 'CHNO')],
  cy: [change(1, 'H3N')],
  cz: [],
};

export function cleavageLosses(ion: Ion): readonly Loss[] {
  if (ion.kind !== 'internal' || !ion.cleavage) return [];
  return CLEAVAGE_LOSSES[`${ion.cleavage[0]}${ion.cleavage[1]}`];
}

/** Writes mzPAF, with losses, isotopes and adducts in the order and spelling given. */
export function writeAnnotation(annotation: Annotation, options?: WriteOptions): string {
  const { analyteReference, adducts, massError, confidence } = annotation;
  let text = annotation.auxiliary ? '&' : '';
  if (analyteReference !== null) text += `${analyteReference}@`;
  text += writeIon(annotation.ion);
  for (const item of annotation.losses) text += writeLoss(item);
  for (const { count, isotope } of annotation.isotopes) {
    text += `${writeCount(count)}i${isotope ?? ''}`;
  }
  if (adducts.length > 0) text += `[M${adducts.map(writeAdduct).join('')}]`;
  const unsigned = options?.strict === true || chargeOfAdducts(adducts) !== null;
  const charge = unsigned ? Math.abs(annotation.charge) : annotation.charge;
  if (charge !== 1) text += `^${charge}`;
  if (massError) text += writeMassError(massError);
  if (confidence !== null) text += `*${writeDecimal(confidence)}`;
  return text;
}

export function writeMassError({ value, unit }: MassError): string {
  return `/${writeDecimal(value)}${unit === 'ppm' ? 'ppm' : ''}`;
}

export function writeIon(ion: Ion): string {
  switch (ion.kind) {
    case 'terminal':
      return `${ion.series}${ion.position}${writeSequence(ion.sequence)}`;
    case 'internal': {
      const losses = cleavageLosses(ion).map(writeLoss).join('');
      return `m${ion.start}:${ion.end}${writeSequence(ion.sequence)}${losses}`;
    }
    case 'precursor':
      return 'p';
    case 'immonium':
      return ion.modification === null ? `I${ion.residue}` : `I${ion.residue}[${ion.modification}]`;
    case 'reference':
      return `r[${ion.name}]`;
    case 'named':
      return `_{${ion.name}}`;
    case 'formula':
      return `f{${ion.formula}}`;
    case 'smiles':
      return `s{${ion.smiles}}`;
    case 'unknown':
      return `?${ion.label ?? ''}`;
  }
}

function writeSequence(sequence: string | null): string {
  return sequence === null ? '' : `{${sequence}}`;
}

function writeCount(count: number): string {
  const sign = count < 0 ? '-' : '+';
  return Math.abs(count) === 1 ? sign : `${sign}${Math.abs(count)}`;
}

function writeLoss(item: Loss): string {
  if (item.kind === 'formula') return `${writeCount(item.count)}${item.formula}`;
  if (item.kind === 'name') return `${writeCount(item.count)}[${item.name}]`;
  const massDa = item.count * item.massDa;
  const [whole, fraction = ''] = writeDecimal(Math.abs(massDa)).split('.');
  return `${massDa < 0 ? '-' : '+'}${whole}.${fraction.padEnd(5, '0')}`;
}

function writeAdduct({ count, formula }: Adduct): string {
  return `${writeCount(count)}${formula}`;
}

/** The shortest digits that read back as `value`, without the exponent that mzPAF lacks. */
function writeDecimal(value: number): string {
  if (value < 0 || Object.is(value, -0)) return `-${writeDecimal(-value)}`;
  const text = String(value);
  if (!text.includes('e')) return text;
  const [mantissa = '', written] = text.split('e');
  const digits = mantissa.replace('.', '');
  const exponent = Number(written);
  return exponent > 0
    ? digits.padEnd(exponent + 1, '0')
    : `0.${'0'.repeat(-exponent - 1)}${digits}`;
}
