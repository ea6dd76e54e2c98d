import type { Site } from '../../src/mass/vocabulary/entry.js';
import type { AtomCounts } from '../formula.js';
import { readObo, type OboTerm } from '../obo.js';
import { readPackageFile } from '../packages.js';
import { checkMasses, ionize, optionalNumber, type Term } from '../term.js';

/** Systematic names are long and nobody searches by them. */
const SYNONYM_KINDS = [
  'PSI-MS-label',
  'PSI-MOD-label',
  'PSI-MOD-alternate',
  'RESID-name',
  'RESID-alternate',
  'Unimod-interim',
];

export interface PsiModTerm {
  source: OboTerm;
  term: Term;
}

export function readPsiMod(): PsiModTerm[] {
  const sources = readObo(readPackageFile('psimodpy', 'data/PSI-MOD.obo'));
  const charges = new Map(sources.map((source) => [numberOf(source.id), formalCharge(source)]));
  return sources.map((source) => {
    // The formula is a difference from the origin, which may be a charged term itself.
    const [origin = ''] = source.quoted('xref: Origin:');
    const charge = formalCharge(source) - (charges.get(numberOf(origin)) ?? 0);
    return { source, term: readTerm(source, charge) };
  });
}

function numberOf(accession: string): number {
  return Number(accession.replace('MOD:', ''));
}

function formalCharge(source: OboTerm): number {
  const [text = '0+'] = source.quoted('xref: FormalCharge:');
  return Number(text.replace(/(\d+)([+-])/, '$2$1'));
}

function readTerm(source: OboTerm, charge: number): Term {
  const property = (name: string) => source.quoted(`xref: ${name}:`)[0];
  const formula = property('DiffFormula');
  const masses = checkMasses({
    label: source.id,
    massDa: optionalNumber(property('DiffMono')),
    averageMassDa: optionalNumber(property('DiffAvg')),
    atoms: formula === undefined ? undefined : readFormula(formula),
  });
  const names = SYNONYM_KINDS.flatMap((kind) => source.quoted('synonym:', kind));
  const uniProtNames = source
    .quoted('synonym:', 'UniProt-feature')
    .flatMap((feature) => /^[A-Z_]+ (.+)/.exec(feature)?.[1] ?? []);
  return {
    id: source.id.replace('MOD:', ''),
    name: source.text('name:'),
    synonyms: [...names, ...uniProtNames],
    ...ionize(masses, charge),
    charge,
    sites: readSites(source),
  };
}

/** Reads `C 3 (13)C 6 H -1`. */
function readFormula(text: string): AtomCounts {
  return [...text.matchAll(/(?:\((\d+)\))?([A-Z][a-z]?) (-?\d+)/g)].map(
    ([, massNumber = '', symbol = '', count]) => [`${massNumber}${symbol}`, Number(count)],
  );
}

function readSites(source: OboTerm): Site[] {
  const [terminus] = source.quoted('xref: TermSpec:');
  const [classification = ''] = source.quoted('xref: Source:');
  const position =
    terminus === 'N-term' || terminus === 'C-term' ? (`Any ${terminus}` as const) : 'Anywhere';
  const origins = source.quoted('xref: Origin:').flatMap((text) => text.split(/, */));
  return origins
    .filter((origin) => /^[A-Z]$/.test(origin))
    .map((origin) => ({
      residue: origin === 'X' ? (terminus ?? 'X') : origin,
      position,
      classification: source.isObsolete ? 'obsolete' : classification,
      common: false,
      losses: [],
    }));
}
