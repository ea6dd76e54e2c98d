/** The masses that uncertain sites and residues leave open for one fragment. */

import { combine, massOfParts, type Part } from '../chemistry/moiety.js';
import { invalidInput } from '../errors.js';
import type { Span } from '../proforma/types.js';
import { requireMoiety } from '../proforma/weigh-modification.js';
import { rankOf } from '../rank.js';
import type { Floating } from './floating.js';
import { anyContains, sitesOf } from './chain.js';
import type { Molecule } from './molecule.js';

const MAX_ALTERNATIVES = 128;
const MAX_REORDERED = 8;
const DISTINCT_DA = 1e-5;

/** Ways to complete a fragment, each a list of parts to add. The first is the reading as written. */
type Choices = readonly (readonly Part[])[];

const NO_CHOICE: Choices = [[]];

/** The distinct ways to complete the spans; one empty list when nothing is uncertain. */
export function alternativesFor(molecule: Molecule, spans: readonly Span[]): Choices {
  let all: Choices = NO_CHOICE;
  for (const floating of molecule.attachments.floating) {
    const counts = copiesInside(floating, spans);
    if (counts.length === 1 && counts[0] === 0) continue;
    const moiety = requireMoiety(floating.weighed);
    all = multiply(
      all,
      counts.map((count) => (count === 0 ? [] : [{ moiety, count }])),
    );
  }
  for (const run of molecule.attachments.unordered) {
    all = multiply(all, reorderings(molecule, run, spans));
  }
  return all;
}

/** How many copies the spans may hold: as the preferred site has it first, or else the fewest. */
export function copiesInside(floating: Floating, spans: readonly Span[]): number[] {
  const { kind, count, sites, copiesPerSite, preferredSite } = floating;
  let inside = 0;
  for (const { first, last } of spans) inside += rankOf(sites, last + 1) - rankOf(sites, first);
  const outside = sites.length - inside;
  const fewest = kind === 'residue' ? 0 : Math.max(0, count - outside * copiesPerSite);
  const most = Math.min(count, inside * copiesPerSite);
  checkAlternatives(most - fewest + 1);
  const counts = sitesOf({ first: fewest, last: most });
  const prefersInside = preferredSite !== null && anyContains(spans, preferredSite);
  return prefersInside ? counts.reverse() : counts;
}

/** A break inside `(?DQ)` keeps any of its residues, each with its own modifications. */
function reorderings(molecule: Molecule, run: Span, spans: readonly Span[]): Choices {
  const isCut = spans.some(
    ({ first, last }) =>
      first <= run.last && last >= run.first && (first > run.first || last < run.last),
  );
  if (!isCut) return NO_CHOICE;
  if (run.last - run.first >= MAX_REORDERED) {
    throw invalidInput(
      `A run of unknown order can be cut if it has ${MAX_REORDERED} residues at most.`,
    );
  }
  /** Taking a kept residue out, or another one in. */
  const swaps = sitesOf(run).map((site) => ({
    moiety: combine(molecule.partsOf({ first: site, last: site })),
    count: anyContains(spans, site) ? -1 : 1,
  }));
  const subsets = swaps.reduce<Part[][]>(
    (all, swap) => all.concat(all.map((subset) => [...subset, swap])),
    [[]],
  );
  return subsets.filter((subset) => subset.reduce((sum, { count }) => sum + count, 0) === 0);
}

/** Each earlier choice with each further one, keeping the first of any that weigh the same. */
function multiply(earlier: Choices, further: Choices): Choices {
  if (further === NO_CHOICE) return earlier;
  const earlierDa = earlier.map((parts) => massOfParts(parts, 'monoisotopic'));
  const byMass = new Map<number, readonly Part[]>();
  for (const more of further) {
    const moreDa = massOfParts(more, 'monoisotopic');
    earlier.forEach((parts, index) => {
      const key = Math.round(((earlierDa[index] ?? 0) + moreDa) / DISTINCT_DA);
      if (!byMass.has(key)) byMass.set(key, [...parts, ...more]);
    });
    checkAlternatives(byMass.size);
  }
  return [...byMass.values()];
}

function checkAlternatives(count: number): void {
  if (count <= MAX_ALTERNATIVES) return;
  throw invalidInput(
    `The uncertain sites leave over ${MAX_ALTERNATIVES} masses for this ion. Place some of them.`,
  );
}
