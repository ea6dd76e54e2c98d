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
const DISTINCT_DA = 1e-5;

/** Ways to complete a fragment, each a list of parts to add. The first is the reading as written. */
type Choices = readonly (readonly Part[])[];

/** The distinct ways to complete the spans; one empty list when nothing is uncertain. */
export function alternativesFor(molecule: Molecule, spans: readonly Span[]): Choices {
  let all: Choices = [[]];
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
  const overlap = (span: Span) => Math.min(span.last, run.last) - Math.max(span.first, run.first);
  const kept = spans.reduce((sum, span) => sum + Math.max(0, overlap(span) + 1), 0);
  const size = run.last - run.first + 1;
  if (kept === 0 || kept === size) return [[]];
  checkAlternatives(size);
  const residues = sitesOf(run).map((site) => ({
    isKept: anyContains(spans, site),
    moiety: combine(molecule.partsOf({ first: site, last: site })),
  }));
  // Entry n holds the distinct ways to swap residues that leave the fragment n - kept too long.
  let ways: Choices[] = Array.from({ length: size + 1 }, (_, n) => (n === kept ? [[]] : []));
  for (const { isKept, moiety } of residues) {
    const count = isKept ? -1 : 1;
    const before = ways;
    ways = before.map((unswapped, n) =>
      distinct([...unswapped, ...multiply(before[n - count] ?? [], [[{ moiety, count }]])]),
    );
  }
  return ways[kept] ?? [[]];
}

function multiply(earlier: Choices, choices: Choices): Choices {
  return distinct(choices.flatMap((choice) => earlier.map((parts) => [...parts, ...choice])));
}

function distinct(choices: Choices): Choices {
  if (choices.length < 2) return choices;
  const byMass = new Map<number, readonly Part[]>();
  for (const parts of choices) {
    const key = Math.round(massOfParts(parts, 'monoisotopic') / DISTINCT_DA);
    if (!byMass.has(key)) byMass.set(key, parts);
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
