/** Modifications, and choices of residue, that have several possible sites. */

import { AMIDE_TO_ACID } from '../chemistry/amino-acids.js';
import { relabel } from '../chemistry/moiety.js';
import { quote } from '../errors.js';
import { groupBy } from '../group-by.js';
import type { Modification, NonEmpty, Span } from '../proforma/types.js';
import type { Weighed } from '../proforma/weigh-modification.js';
import { type Chain, residuesOf, sitesMatching, sitesOf, sitesOfLetters } from './chain.js';
import type { Weigher } from './weigher.js';

/** `count` copies of something that sits at one of several sites. */
export interface Floating {
  /** `residue` is the choice that B and Z leave open: each of their sites may take a copy, or not. */
  readonly kind: 'unlocalised' | 'range' | 'group' | 'residue';
  /** Everything in the text that speaks of it, its definition first. */
  readonly written: readonly Modification[];
  readonly weighed: Weighed;
  readonly count: number;
  /** In rising order. */
  readonly sites: readonly number[];
  readonly copiesPerSite: number;
  /** In a site group, the site that names the modification, or else the one that scores best. */
  readonly preferredSite: number | null;
}

/** Copies of one modification, somewhere in a range or, without one, anywhere on the chain. */
export interface Unplaced {
  readonly chain: Chain;
  readonly range: Span | null;
  readonly written: NonEmpty<Modification>;
  readonly count: number;
}

/** Those of a chain that carry no label. Repeats on one range count as copies. */
export function unplacedOn(chain: Chain): Unplaced[] {
  const { unlocalised, ranges } = chain.peptidoform;
  const unplaced: Unplaced[] = unlocalised
    .filter(({ modification }) => !modification.label)
    .map(({ modification, count }) => ({ chain, range: null, written: [modification], count }));
  for (const { first, last, modifications } of ranges) {
    const range = { first: chain.first + first, last: chain.first + last };
    const unlabelled = modifications.filter(({ label }) => !label);
    for (const written of groupBy(unlabelled, ({ text }) => text).values()) {
      unplaced.push({ chain, range, written, count: written.length });
    }
  }
  return unplaced;
}

/** `taken` are the sites that hold a placed modification. */
export function float(unplaced: Unplaced, taken: ReadonlySet<number>, weigher: Weigher): Floating {
  const { chain, range, written, count } = unplaced;
  const [modification] = written;
  const open = openSites(unplaced, taken);
  const [site] = open;
  const sites = open.length > 0 ? open : sitesOf(range ?? chain);
  return {
    kind: range ? 'range' : 'unlocalised',
    written,
    weighed:
      site === undefined
        ? () => `No site fits the positions of ${quote(modification.text)}.`
        : weigher.add(weigher.weigh(chain, site, modification), count),
    count,
    sites,
    // More copies than there is room for still weigh what they weigh.
    copiesPerSite: Math.max(modification.rules.limit, Math.ceil(count / sites.length)),
    preferredSite: null,
  };
}

/** ProForma 2.1 §11.2 closes a site that is taken. It opens again here if there is no other. */
function openSites({ chain, range, written }: Unplaced, taken: ReadonlySet<number>): number[] {
  const [{ rules }] = written;
  const sites = rules.positions
    ? sitesMatching(chain, rules.positions, range ?? chain)
    : sitesOf(range ?? residuesOf(chain));
  const free = rules.besidePlaced ? sites : sites.filter((site) => !taken.has(site));
  return free.length > 0 ? free : sites;
}

/** B and Z weigh as their amides, and each of them may be the acid instead. */
export function floatAcids(chain: Chain, { labels }: Weigher): Floating[] {
  const sites = sitesOfLetters(chain, 'BZ');
  if (sites.length === 0) return [];
  const weighed = relabel(AMIDE_TO_ACID, labels);
  const count = sites.length;
  return [
    { kind: 'residue', written: [], weighed, count, sites, copiesPerSite: 1, preferredSite: null },
  ];
}
