import { quoted } from '../../wording.js';
import { forEachClosePair } from '../close-pairs.js';
import { covalentRadiusAngstrom, elementOfSymbol } from '../elements.js';
import { residueKind } from '../residue-kinds.js';
import { invalidLine } from '../structure.js';
import { inSameResidue } from './atom-site.js';
import type { AtomSite } from './atom-site.js';

/** Ion names of CHARMM and of the wwPDB that are not an element's symbol. */
const ION_NAMES = new Map(
  Object.entries({
    SOD: 'Na',
    POT: 'K',
    CLA: 'Cl',
    CAL: 'Ca',
    LIT: 'Li',
    RUB: 'Rb',
    CES: 'Cs',
    BAR: 'Ba',
    CAD: 'Cd',
    IOD: 'I',
  }),
);
/** Nobody names an organic atom so: these letters mean the element wherever they stand. */
const TELLING_SYMBOLS = new Set(['Cl', 'Br', 'Si', 'Se', 'Be', 'Fe', 'Zn']);
const ORGANIC_ELEMENTS = new Set(['H', 'B', 'C', 'N', 'O', 'F', 'P', 'S', 'I']);
/** The massless charge sites of water models and of halogens in CGenFF. */
const VIRTUAL_NAME = /^(?:EP|LP)/;
const VIRTUAL_WATER_NAME = /^(?:M|MW\d?|OM)$/;

/*
 * A metal keeps its neighbours at least this far beyond its own radius. A name alone must leave
 * room for a second-row ligand; an element column only for a hydride.
 */
const ROOM_FOR_LIGAND_ANGSTROM = 0.45;
const ROOM_FOR_HYDRIDE_ANGSTROM = 0.1;
/** Boron, carbon and fluorine have a neighbour closer than this; Cl, Br and Fe have none. */
const LONGEST_FIRST_ROW_BOND_ANGSTROM = 1.66;
const SEARCH_REACH_ANGSTROM = 3;

type NearestDistance = (index: number) => number;

/**
 * The element of each site, or undefined for a virtual site. A valid element column decides unless
 * it is impossible. Names such as CA, HG and NA are settled by the residue and by the distance to
 * the nearest atom, never by their alignment, which programs do not agree on.
 */
export function elementsOfSites(sites: readonly AtomSite[]): (string | undefined)[] {
  let distances: Float64Array | undefined;
  const nearest: NearestDistance = (index) => (distances ??= nearestDistances(sites))[index] ?? 0;
  return sites.map((site, index) => {
    const stated = elementOfSymbol(site.symbol);
    const letters = /[A-Z]+/.exec(site.name.toUpperCase())?.[0] ?? '';
    if (!stated && isVirtual(site)) return undefined;
    const element =
      ionElement(site, stated, [sites[index - 1], sites[index + 1]]) ??
      (stated
        ? checkStated(stated, letters, () => nearest(index))
        : inferFromName(site, letters, () => nearest(index)));
    if (element) return element;
    throw invalidLine(
      site.line,
      `the element of atom ${quoted(site.name)} cannot be told from its name. ` +
        'Give its symbol (PDB columns 77-78, or type_symbol in mmCIF).',
    );
  });
}

function isVirtual({ name, residueName, symbol }: AtomSite): boolean {
  if (VIRTUAL_NAME.test(name) || VIRTUAL_NAME.test(symbol)) return true;
  return VIRTUAL_WATER_NAME.test(name) && residueKind(residueName) === 'water';
}

/** A residue of one atom, named after an element, is that element's ion. */
function ionElement(
  site: AtomSite,
  stated: string | undefined,
  adjacent: readonly (AtomSite | undefined)[],
): string | undefined {
  const hasCompany = adjacent.some(
    (other) => other && other.name !== site.name && inSameResidue(site, other),
  );
  if (hasCompany) return undefined;
  const name = site.name.toUpperCase();
  const ion = ION_NAMES.get(name) ?? ionOfName(name);
  if (!ion || residueKind(site.residueName) !== 'other') return undefined;
  const residueName = site.residueName.toUpperCase();
  if ((ION_NAMES.get(residueName) ?? ionOfName(residueName)) === ion) return ion;
  return !stated && ION_NAMES.has(name) ? ion : undefined;
}

/** `NA`, `Na+`, `FE2`, `ZN2+`. */
function ionOfName(name: string): string | undefined {
  return elementOfSymbol(/^([A-Z]{1,2})[\d+-]*$/.exec(name)?.[1] ?? '');
}

/** Undoes the slips of programs that fill the column from the name: CA as Ca, ZN as N, CL as C. */
function checkStated(stated: string, letters: string, nearest: () => number): string {
  const pair = elementOfSymbol(letters.slice(0, 2));
  if (stated.length === 1) {
    if (!pair || !TELLING_SYMBOLS.has(pair)) return stated;
    // Sulfur's bonds are as long as those of Se and Si, so there the column stands.
    const isHead = letters[0] === stated && stated !== 'S';
    const isCut = letters[1] === stated || (isHead && nearest() >= LONGEST_FIRST_ROW_BOND_ANGSTROM);
    return isCut ? pair : stated;
  }
  const initial = elementOfSymbol(letters.charAt(0));
  if (!initial || !ORGANIC_ELEMENTS.has(initial)) return stated;
  if (pair === stated && TELLING_SYMBOLS.has(stated)) return stated;
  return hasRoom(stated, nearest(), ROOM_FOR_HYDRIDE_ANGSTROM) ? stated : initial;
}

function inferFromName(site: AtomSite, letters: string, nearest: () => number): string | undefined {
  const initial = elementOfSymbol(letters.charAt(0));
  const pair = ION_NAMES.get(letters) ?? elementOfSymbol(letters.slice(0, 2));
  if (!initial || !pair || pair === initial) return initial ?? pair;
  if (TELLING_SYMBOLS.has(pair)) return pair;
  if (!ORGANIC_ELEMENTS.has(initial)) return pair;
  if (residueKind(site.residueName) !== 'other') return initial;
  return hasRoom(pair, nearest(), ROOM_FOR_LIGAND_ANGSTROM) ? pair : initial;
}

/** Helium and neon are small, but keep further from other atoms than any first-row bond. */
function hasRoom(element: string, distanceAngstrom: number, roomAngstrom: number): boolean {
  const radius = element === 'He' || element === 'Ne' ? 1.5 : covalentRadiusAngstrom(element);
  return distanceAngstrom >= radius + roomAngstrom;
}

/** A site's own alternate locations, and other conformers, are no neighbours of it. */
function nearestDistances(sites: readonly AtomSite[]): Float64Array {
  const distances = new Float64Array(sites.length).fill(Infinity);
  forEachClosePair(sites, SEARCH_REACH_ANGSTROM, (a, b, distance) => {
    const [first, second] = [a.point.alternate, b.point.alternate];
    if (first !== second && ((first && second) || a.point.name === b.point.name)) return;
    for (const { index } of [a, b]) distances[index] = Math.min(distances[index] ?? 0, distance);
  });
  return distances;
}
