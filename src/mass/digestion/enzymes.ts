import { closest } from 'fastest-levenshtein';
import { invalidInput, quote } from '../errors.js';

export interface Enzyme {
  readonly name: string;
  /** The rule in words, since tools differ on details such as a following proline. */
  readonly rule: string;
  cuts(before: string, after: string): boolean;
}

function cutsAfter(name: string, residues: string, unlessBefore = ''): Enzyme {
  const exception = unlessBefore && `, but not before ${unlessBefore}`;
  return {
    name,
    rule: `Cuts after ${list(residues)}${exception}.`,
    cuts: (before, after) => residues.includes(before) && after !== unlessBefore,
  };
}

function cutsBefore(name: string, residues: string, unlessAfter = ''): Enzyme {
  const exception = unlessAfter && `, but not after ${list(unlessAfter)}`;
  return {
    name,
    rule: `Cuts before ${list(residues)}${exception}.`,
    cuts: (before, after) => residues.includes(after) && !unlessAfter.includes(before),
  };
}

function list(residues: string): string {
  return residues.split('').join(', ');
}

export const NONSPECIFIC: Enzyme = {
  name: 'nonspecific',
  rule: 'Cuts every bond.',
  cuts: () => true,
};

/** The cleavage agents of the PSI-MS vocabulary; from proteinase-k on, the rules of tacular 2.2.1. */
const ENZYMES: readonly Enzyme[] = [
  cutsAfter('trypsin', 'KR', 'P'),
  cutsAfter('trypsin/p', 'KR'),
  cutsAfter('lys-c', 'K', 'P'),
  cutsAfter('lys-c/p', 'K'),
  cutsBefore('lys-n', 'K'),
  cutsAfter('arg-c', 'R', 'P'),
  cutsAfter('arg-c/p', 'R'),
  cutsBefore('asp-n', 'D'),
  cutsAfter('glu-c', 'E', 'P'),
  cutsAfter('glu-c/p', 'E'),
  cutsAfter('v8-de', 'DE', 'P'),
  cutsAfter('chymotrypsin', 'FLWY', 'P'),
  cutsAfter('chymotrypsin/p', 'FLWY'),
  cutsAfter('pepsin', 'FL'),
  cutsAfter('elastase', 'AILV', 'P'),
  cutsAfter('cnbr', 'M'),
  cutsAfter('proteinase-k', 'AEFILTVWY'),
  cutsAfter('proalanase', 'AP'),
  cutsBefore('thermolysin', 'AFILMV', 'DE'),
  NONSPECIFIC,
  { name: 'none', rule: 'Leaves each protein whole.', cuts: () => false },
];

const OTHER_NAMES = new Map([
  ['stricttrypsin', 'trypsinp'],
  ['v8e', 'gluc'],
  ['pepsina', 'pepsin'],
  ['unspecific', 'nonspecific'],
]);

/** Letter case and punctuation do not count: `Lys-C`, `lys_c` and `LysC` are one enzyme. */
export function findEnzyme(name: string): Enzyme {
  const key = OTHER_NAMES.get(simplify(name)) ?? simplify(name);
  const enzyme = ENZYMES.find((candidate) => simplify(candidate.name) === key);
  if (enzyme) return enzyme;
  const names = ENZYMES.map((candidate) => candidate.name);
  const nearest = closest(name.slice(0, 40).toLowerCase(), names);
  throw invalidInput(
    `Unknown enzyme ${quote(name)}. The nearest is ${nearest}; known are ${names.join(', ')}.`,
  );
}

function simplify(name: string): string {
  return name.toLowerCase().replaceAll(/[^a-z\d]/g, '');
}
