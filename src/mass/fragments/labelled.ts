/** Modifications that a label ties to several sites: site groups, cross-links and branches. */

import { quote } from '../errors.js';
import type { Label, Modification, Span } from '../proforma/types.js';
import { isDefinition, type Weighed } from '../proforma/weigh-modification.js';
import { type Chain, sitesOf } from './chain.js';
import type { Floating, Unplaced } from './floating.js';
import type { Weigher } from './weigher.js';

/** A cross-link or branch. Its linker counts once, however many ends name it. */
export interface Link {
  readonly name: string;
  readonly weighed: Weighed;
  readonly sites: readonly number[];
}

interface Mention {
  readonly chain: Chain;
  readonly modification: Modification;
  /** Null in front of the sequence, where a label is defined without a site. */
  readonly span: Span | null;
  readonly count: number;
}

/** One label, with everything that mentions it. */
export interface Labelled {
  readonly label: Label;
  readonly mentions: Mention[];
}

const SAME_MASS_DA = 0.001;
const LOST_HYDROGEN_DA = -1.007825;

export function labelledIn(chains: readonly Chain[]): Labelled[] {
  const byName = new Map<string, Labelled>();
  for (const chain of chains) {
    const mention = (modification: Modification, local: Span | null, count = 1) => {
      const { label } = modification;
      if (!label) return;
      const labelled = byName.get(label.name) ?? { label, mentions: [] };
      const span = local && { first: chain.first + local.first, last: chain.first + local.last };
      labelled.mentions.push({ chain, modification, span, count });
      byName.set(label.name, labelled);
    };
    const { unlocalised, placed, ranges } = chain.peptidoform;
    for (const { modification, count } of unlocalised) mention(modification, null, count);
    for (const { site, modification } of placed) mention(modification, { first: site, last: site });
    for (const range of ranges) {
      for (const modification of range.modifications) mention(modification, range);
    }
  }
  return [...byName.values()];
}

/** A label that no site mentions says no more than its modification would without it. */
export function withoutSites({ mentions }: Labelled): Unplaced | null {
  const definition = mentions.find(({ modification }) => isDefinition(modification));
  if (!definition || mentions.some(({ span }) => span)) return null;
  const { chain, modification, count } = definition;
  return { chain, range: null, written: [modification], count };
}

export function toLink(labelled: Labelled, weigher: Weigher): Link {
  const { name } = labelled.label;
  const sites = sitesOfLabel(labelled);
  const weighed = weigher.add(weighDefinitions(labelled, weigher));
  const [site = 0] = sites;
  if (sites.length === 1) {
    const text = `#${name} has one end. Its linker is counted as listed, not hydrolysed.`;
    weigher.cautions.push({ site, text });
  } else if (weighs(weighed, LOST_HYDROGEN_DA)) {
    const text = `#${name} removes one H. A disulfide removes two: write X:Disulfide.`;
    weigher.cautions.push({ site, text });
  }
  return { name, weighed, sites };
}

export function toGroup(labelled: Labelled, weigher: Weigher): Floating {
  const { mentions } = labelled;
  const definitions = mentions.filter(({ modification }) => isDefinition(modification));
  const [definition] = definitions;
  const count = definition?.count ?? 1;
  const sites = sitesOfLabel(labelled);
  return {
    kind: 'group',
    written: [...new Set([...definitions, ...mentions])].map(({ modification }) => modification),
    weighed: weigher.add(weighDefinitions(labelled, weigher), count),
    count,
    sites,
    copiesPerSite: Math.ceil(count / Math.max(sites.length, 1)),
    preferredSite: siteOf(definition) ?? siteOf(bestScored(mentions)),
  };
}

function sitesOfLabel({ mentions }: Labelled): number[] {
  const sites = mentions.flatMap(({ span }) => (span ? sitesOf(span) : []));
  return [...new Set(sites)].sort((a, b) => a - b);
}

function siteOf(mention: Mention | undefined): number | null {
  const span = mention?.span;
  return span && span.first === span.last ? span.first : null;
}

function bestScored(mentions: readonly Mention[]): Mention | undefined {
  const scoreOf = ({ modification }: Mention) => modification.label?.score ?? -Infinity;
  return mentions
    .filter((mention) => scoreOf(mention) > -Infinity)
    .sort((a, b) => scoreOf(b) - scoreOf(a))[0];
}

function weighDefinitions({ label, mentions }: Labelled, weigher: Weigher): Weighed {
  const name = quote(`#${label.name}`);
  const [first, ...others] = mentions
    .filter(({ modification }) => isDefinition(modification))
    .map(({ chain, span, modification }) =>
      weigher.weigh(chain, (span ?? chain).first, modification),
    );
  if (!first) return () => `No modification says what ${name} stands for.`;
  if (typeof first === 'function') return first;
  const agrees = others.every((other) => weighs(other, first.monoisotopicMassDa));
  return agrees ? first : () => `${name} names two different modifications.`;
}

function weighs(weighed: Weighed, massDa: number): boolean {
  if (typeof weighed === 'function') return false;
  return Math.abs(weighed.monoisotopicMassDa - massDa) < SAME_MASS_DA;
}
