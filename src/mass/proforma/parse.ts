import { symbolOf } from '../chemistry/composition.js';
import { findAtom } from '../chemistry/elements.js';
import { atomKey } from '../chemistry/formula.js';
import { PASTING_REPAIRS, type Repair, Scanner, suggestRepair } from '../scanner.js';
import { checkLimit, expected, ProFormaError, refuse } from './error.js';
import { readCharge } from './read-charge.js';
import { readTargets } from './read-modification.js';
import { readName, readPeptidoform, readUnlabelled } from './read-peptidoform.js';
import type { FixedRule, Peptidoform, PeptidoformIon, ProForma } from './types.js';

const ISOTOPE = /\d+[A-Z][a-z]?|[DT]/y;

const REPAIRS: readonly Repair[] = [
  ...PASTING_REPAIRS,
  [/\]-(?=\[[^\]]*\]-)/g, () => ']'],
  [/^((?:\[[^\]]*\])+)(?=[A-Z])/i, (tags) => `${tags}-`],
  [/\/?(\d+)\+$/, (_, charge) => `/${charge}`],
  [/\++$/, (signs) => `/${signs.length}`],
  [/\^(\d+)$/, (_, charge) => `/${charge}`],
];

/**
 * Reads ProForma 2.1, and the charge carriers of 2.0. It checks syntax alone: names, formulas and
 * labels are checked when a mass needs them.
 *
 * @throws ProFormaError
 */
export function parseProForma(text: string): ProForma {
  const result = tryProForma(text);
  if (!(result instanceof ProFormaError)) return result;
  const isValid = (repaired: string) => !(tryProForma(repaired) instanceof ProFormaError);
  const suggestions = suggestRepair(text, REPAIRS, isValid);
  throw new ProFormaError(text, result.position, result.reason, suggestions);
}

function tryProForma(text: string): ProForma | ProFormaError {
  try {
    return readProForma(new Scanner(text));
  } catch (error) {
    if (error instanceof ProFormaError) return error;
    throw error;
  }
}

function readProForma(scanner: Scanner): ProForma {
  let name = readName(scanner, '(>>>');
  const isotopeLabels: string[] = [];
  const fixedRules: FixedRule[] = [];
  while (scanner.eat('<')) {
    if (scanner.at('[')) fixedRules.push(readFixedRule(scanner));
    else isotopeLabels.push(readIsotopeLabel(scanner, isotopeLabels));
    if (!scanner.eat('>')) expected(scanner, '">"');
    checkLimit(scanner, 'global modifications', fixedRules.length + isotopeLabels.length);
  }
  name ??= readName(scanner, '(>>>');
  const ions: [PeptidoformIon, ...PeptidoformIon[]] = [readIon(scanner, 0)];
  let chainCount = ions[0].chains.length;
  while (scanner.eat('+')) {
    const ion = readIon(scanner, chainCount);
    chainCount += ion.chains.length;
    ions.push(ion);
  }
  if (!scanner.atEnd) {
    const charged = ions.at(-1)?.charge !== null;
    expected(scanner, charged ? 'nothing after the charge' : 'a residue, "[", "-[" or "/"');
  }
  return { name, isotopeLabels, fixedRules, ions };
}

function readFixedRule(scanner: Scanner): FixedRule {
  const modification = readUnlabelled(scanner, '[', ']');
  if (!scanner.eat('@')) expected(scanner, '"@" and the residues that the rule applies to');
  const targets = readTargets(scanner) ?? expected(scanner, 'a residue, N-term or C-term');
  return { modification, targets };
}

function readIsotopeLabel(scanner: Scanner, earlier: readonly string[]): string {
  const start = scanner.position;
  const [label] =
    scanner.match(ISOTOPE) ?? expected(scanner, 'an isotope such as 13C, or a rule such as [..]@C');
  const isotope = atomKey(label);
  if (!findAtom(isotope)) refuse(scanner, 'there is no such isotope', start);
  const clashes = (other: string) => other !== isotope && symbolOf(other) === symbolOf(isotope);
  if (earlier.map(atomKey).some(clashes)) refuse(scanner, 'an element takes one label', start);
  return label;
}

function readIon(scanner: Scanner, earlierChains: number): PeptidoformIon {
  const name = readName(scanner, '(>>');
  const chains: [Peptidoform, ...Peptidoform[]] = [readPeptidoform(scanner)];
  while (scanner.eatWord('//')) chains.push(readPeptidoform(scanner));
  checkLimit(scanner, 'chains', earlierChains + chains.length);
  if (!scanner.eat('/')) return { name, chains, charge: null, carriers: [] };
  const { charge, carriers } = readCharge(scanner);
  return { name, chains, charge, carriers };
}
