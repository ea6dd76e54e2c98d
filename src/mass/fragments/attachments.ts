import type { IsotopeLabels } from '../chemistry/moiety.js';
import { invalidInput, quote } from '../errors.js';
import type { FixedRule, Modification, Span } from '../proforma/types.js';
import type { Weighed } from '../proforma/weigh-modification.js';
import { type Chain, letterAt, sitesMatching, sitesOfLetters } from './chain.js';
import { float, floatAcids, type Floating, unplacedOn } from './floating.js';
import { labelledIn, type Link, toGroup, toLink, withoutSites } from './labelled.js';
import { type Caution, Weigher } from './weigher.js';

/** A modification with one known site: placed by hand or by a fixed rule. */
export interface Attachment {
  readonly site: number;
  readonly modification: Modification;
  /** Labelled and neutralised, ready to be added. */
  readonly weighed: Weighed;
}

interface Uncertain {
  readonly floating: readonly Floating[];
  readonly links: readonly Link[];
  /** Runs of residues whose order is not known. */
  readonly unordered: readonly Span[];
}

/** The modifications of a molecule, sorted by how well their sites are known. */
export interface Attachments extends Uncertain {
  /** In order of site. */
  readonly placed: readonly Attachment[];
  readonly labile: readonly Weighed[];
  readonly cautions: readonly Caution[];
  /** What the modifications carry themselves, before it is traded for protons. */
  readonly charge: number;
}

const MAX_UNCERTAIN_ITEMS = 1000;
const MAX_UNCERTAIN_SITES = 2_000_000;
const ALL_CERTAIN: Uncertain = { floating: [], links: [], unordered: [] };

export function attach(
  chains: readonly Chain[],
  fixedRules: readonly FixedRule[],
  labels: IsotopeLabels,
): Attachments {
  const weigher = new Weigher(labels);
  const placed: Attachment[] = [];
  const labile: Weighed[] = [];
  for (const chain of chains) {
    for (const { site: localSite, modification } of chain.peptidoform.placed) {
      if (modification.label) continue;
      const site = chain.first + localSite;
      const weighed = weigher.add(weigher.weigh(chain, site, modification));
      placed.push({ site, modification, weighed: withPosition(weighed, chain, site) });
    }
    for (const rule of fixedRules) applyRule(rule, chain, weigher, placed);
    for (const modification of chain.peptidoform.labile) {
      labile.push(weigher.add(weigher.weigh(chain, chain.first, modification)));
    }
  }
  if (fixedRules.length > 0) placed.sort((a, b) => a.site - b.site);
  const { floating, links, unordered } = chains.every(isCertain)
    ? ALL_CERTAIN
    : sortOutUncertain(chains, placed, weigher);
  const { cautions, charge } = weigher;
  return { placed, labile, floating, links, unordered, cautions, charge };
}

/** Makes the complaint about a modification say where it stands. */
function withPosition(weighed: Weighed, chain: Chain, site: number): Weighed {
  if (typeof weighed !== 'function') return weighed;
  const residue = `position ${site - chain.first} (${letterAt(chain, site)})`;
  const terminus = site === chain.first ? 'the N-terminus' : 'the C-terminus';
  const place = site === chain.first || site === chain.last ? terminus : residue;
  return () => `At ${place} of the peptide: ${weighed()}`;
}

function applyRule(rule: FixedRule, chain: Chain, weigher: Weigher, placed: Attachment[]): void {
  const { modification } = rule;
  const byResidue = new Map<string, Weighed>();
  const tagged = new Set(chain.peptidoform.placed.map(({ site }) => chain.first + site));
  const text = `The fixed ${quote(modification.text)} was added on top of a tag on the same site.`;
  for (const site of sitesMatching(chain, rule.targets)) {
    const residue = letterAt(chain, site);
    const weighed = byResidue.get(residue) ?? weigher.weigh(chain, site, modification);
    byResidue.set(residue, weighed);
    if (tagged.has(site)) weigher.cautions.push({ site, text });
    placed.push({ site, modification, weighed: weigher.add(weighed) });
  }
}

function isCertain({ peptidoform: { sequence, placed, ranges, unlocalised } }: Chain): boolean {
  return (
    ranges.length + unlocalised.length === 0 &&
    placed.every(({ modification }) => !modification.label) &&
    !/[BXZ]/.test(sequence)
  );
}

function sortOutUncertain(
  chains: readonly Chain[],
  placed: readonly Attachment[],
  weigher: Weigher,
): Uncertain {
  const unplaced = chains.flatMap(unplacedOn);
  const labelled = labelledIn(chains);
  const mentions = labelled.flatMap((label) => label.mentions);
  checkExtent(unplaced.length + labelled.length, [
    ...unplaced.map(({ range, chain }) => range ?? chain),
    ...mentions.map(({ span, chain }) => span ?? chain),
  ]);
  const taken = new Set(placed.map(({ site }) => site));
  const floating = unplaced.map((item) => float(item, taken, weigher));
  const links: Link[] = [];
  for (const item of labelled) {
    const anywhere = withoutSites(item);
    if (anywhere) floating.push(float(anywhere, taken, weigher));
    else if (item.label.kind === 'link') links.push(toLink(item, weigher));
    else floating.push(toGroup(item, weigher));
  }
  for (const chain of chains) {
    floating.push(...floatAcids(chain, weigher));
    for (const site of sitesOfLetters(chain, 'X')) {
      if (!taken.has(site)) weigher.cautions.push({ site, text: 'X is counted as weighing 0.' });
    }
  }
  return { floating, links, unordered: chains.flatMap(unorderedRunsOf) };
}

function checkExtent(items: number, spans: readonly Span[]): void {
  const sites = spans.reduce((sum, { first, last }) => sum + last - first + 1, 0);
  if (items <= MAX_UNCERTAIN_ITEMS && sites <= MAX_UNCERTAIN_SITES) return;
  throw invalidInput(
    `A molecule may have ${MAX_UNCERTAIN_ITEMS} links and uncertain modifications, with ` +
      `${MAX_UNCERTAIN_SITES} possible sites among them.`,
  );
}

function unorderedRunsOf(chain: Chain): Span[] {
  return chain.peptidoform.ranges
    .filter(({ unordered }) => unordered)
    .map(({ first, last }) => ({ first: chain.first + first, last: chain.first + last }));
}
