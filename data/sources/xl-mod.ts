import type { Site } from '../../src/mass/vocabulary/entry.js';
import type { AtomCounts } from '../formula.js';
import { readObo, type OboTerm } from '../obo.js';
import { readPackageFile } from '../packages.js';
import { checkMasses, optionalNumber, type Term } from '../term.js';

/** Many of XL-MOD's masses are short of one electron. */
const TOLERANCE_DA = 0.001;

export function readXlMod(): Term[] {
  const sources = readObo(readPackageFile('psims', 'controlled_vocabulary/vendor/XLMOD.obo.gz'));
  const byId = new Map(sources.map((source) => [source.id, source]));
  return sources
    .map((source) => {
      const property = (name: string) => source.quoted(`property_value: ${name}:`)[0];
      const formula = property('bridgeFormula') ?? property('deadEndFormula');
      return {
        id: source.id.replace('XLMOD:', ''),
        name: source.text('name:'),
        synonyms: source.quoted('synonym:'),
        ...checkMasses({
          label: source.id,
          massDa: optionalNumber(property('monoIsotopicMass')),
          atoms: formula === undefined ? undefined : readFormula(formula),
          toleranceDa: TOLERANCE_DA,
        }),
        charge: 0,
        sites: readSpecificities(source, byId).map(readSite),
      };
    })
    .sort((a, b) => Number(a.id) - Number(b.id));
}

/** Reads `13C6 D4 -H2`. */
function readFormula(text: string): AtomCounts {
  return [...text.matchAll(/(-?)(\d*[A-Z][a-z]?)(\d*)/g)].map(([, sign, atom = '', count]) => [
    atom === 'D' ? '2H' : atom,
    Number(`${sign}${count || 1}`),
  ]);
}

/** A linker has the sites of its reactive groups, and a dead end those of its linker. */
function readSpecificities(source: OboTerm, byId: Map<string, OboTerm>): string[] {
  const own = ['specificities', 'secondarySpecificities']
    .flatMap((name) => source.quoted(`property_value: ${name}:`))
    .flatMap((text) => text.match(/Protein [NC]-term|\b[A-Z]\b/g) ?? []);
  const inherited = ['has_reactive_group', 'is_side_product_of']
    .flatMap((relation) => source.links(`relationship: ${relation} `))
    .flatMap((id) => byId.get(id) ?? [])
    .flatMap((linked) => readSpecificities(linked, byId));
  return [...own, ...inherited];
}

function readSite(text: string): Site {
  return {
    residue: text.replace('Protein ', ''),
    position: text === 'Protein N-term' || text === 'Protein C-term' ? text : 'Anywhere',
    classification: 'Cross-link',
    common: false,
    losses: [],
  };
}
