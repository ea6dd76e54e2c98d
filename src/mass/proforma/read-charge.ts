import { moietyOfFormula } from '../chemistry/moiety.js';
import { ChemistryError } from '../errors.js';
import type { Scanner } from '../scanner.js';
import { checkLimit, expected, refuse } from './error.js';
import type { ChargeCarrier } from './types.js';

/** ProForma 2.1: `Na:z+1^2`. */
const CARRIER = /([^:,]+):z([+-]?\d+)(?:\^(\d+))?/iy;
/** ProForma 2.0: `+2Na+`, `-H+`, `+e-`, `+Ca+2`. */
const COUNTED_CARRIER = /([+-]?)(\d*)(e|(?:[A-Z][a-z]?\d*|\[\d+[A-Z][a-z]?\d*\])+)([+-])(\d*)/y;

/** Reads what follows the slash: `2`, `[Na:z+1^2]` or `3[+2Na+,+H+]`. */
export function readCharge(scanner: Scanner): { charge: number; carriers: ChargeCarrier[] } {
  const start = scanner.position;
  if (scanner.at('[')) {
    const carriers = readCarriers(scanner, readCarrier);
    return { charge: totalCharge(carriers), carriers };
  }
  const sign = scanner.sign() || 1;
  const size = scanner.integer() ?? expected(scanner, 'a charge such as 2, -1 or [Na:z+1]');
  checkLimit(scanner, 'charges', size);
  const charge = size === 0 ? 0 : sign * size;
  if (!scanner.at('[')) return { charge, carriers: [] };
  const carriers = readCarriers(scanner, readCountedCarrier);
  if (totalCharge(carriers) !== charge) {
    const reason = `the carriers add up to a charge of ${totalCharge(carriers)}, not ${charge}`;
    refuse(scanner, `${reason} (a doubly charged carrier is written +Ca+2)`, start);
  }
  return { charge, carriers };
}

function totalCharge(carriers: readonly ChargeCarrier[]): number {
  return carriers.reduce((sum, { charge, count }) => sum + charge * count, 0);
}

function readCarriers(scanner: Scanner, read: typeof readCarrier): ChargeCarrier[] {
  const carriers: ChargeCarrier[] = [];
  scanner.eat('[');
  do {
    const start = scanner.position;
    const carrier = read(scanner);
    checkLimit(scanner, 'copies of a modification or carrier', carrier.count);
    checkLimit(scanner, 'charges', carrier.charge);
    if (carrier.formula !== 'e' && !isFormula(carrier.formula)) {
      refuse(scanner, 'expected the formula of a charge carrier', start);
    }
    carriers.push(carrier);
  } while (scanner.eat(','));
  if (!scanner.eat(']')) expected(scanner, '"," or "]"');
  return carriers;
}

function readCarrier(scanner: Scanner): ChargeCarrier {
  const [, formula = '', charge, count = 1] =
    scanner.match(CARRIER) ?? expected(scanner, 'a carrier with its charge, such as Na:z+1');
  return { formula, charge: Number(charge), count: Number(count) };
}

function readCountedCarrier(scanner: Scanner): ChargeCarrier {
  const [, countSign, count, formula = '', chargeSign, charge] =
    scanner.match(COUNTED_CARRIER) ?? expected(scanner, 'a carrier with its sign, such as +2Na+');
  return {
    formula,
    charge: Number(`${chargeSign}${charge || 1}`),
    count: Number(`${countSign}${count || 1}`),
  };
}

function isFormula(text: string): boolean {
  try {
    moietyOfFormula(text);
    return true;
  } catch (error) {
    if (error instanceof ChemistryError) return false;
    throw error;
  }
}
