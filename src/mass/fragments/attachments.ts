/** Sorts the modifications of a molecule by how well their sites are known. */

import { AMIDE_TO_ACID } from '../chemistry/amino-acids.js';
import { type IsotopeLabels, neutralise, relabel } from '../chemistry/moiety.js';
import { invalidInput, quote } from '../errors.js';
import type { FixedRule, Label, Modification, Span } from '../proforma/types.js';
import {
  contradictsItself,
  isDefinition,
  type Weighed,
  weighModification,
} from '../proforma/weigh-modification.js';
import { type Chain, letterAt, sitesMatching, sitesOf } from './chain.js';

/** A modification with one known site: placed by hand or by a fixed rule. */
export interface Attachment {
  readonly site: number;
  readonly modification: Modification;
  /** Labelled and neutralised, ready to be added. */
  readonly weighed: Weighed;
}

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

/** A cross-link or branch. Its linker counts once, however many ends name it. */
export interface Link {
  readonly name: string;
  readonly weighed: Weighed;
  readonly sites: readonly number[];
}

/** A warning for any ion that holds the site. */
export interface Caution {
  readonly site: number;
  readonly text: string;
}

interface Mention {
  readonly chain: Chain;
  readonly modification: Modification;
  readonly sites: readonly number[];
}

const MAX_UNCERTAIN_SITES = 1_000_000;
const MAX_UNCERTAIN_ITEMS = 1000;
const SAME_MASS_DA = 0.001;
const LOST_HYDROGEN_DA = -1.007825;

export class Attachments {
  /** In order of site. */
  readonly placed: Attachment[] = [];
  readonly labile: Weighed[] = [];
  readonly floating: Floating[] = [];
  readonly links: Link[] = [];
  /** Runs of residues whose order is not known. */
  readonly unordered: Span[] = [];
  readonly cautions: Caution[] = [];
  /** What the modifications carry themselves, before `neutralise` trades it for protons. */
  charge = 0;
  private mentions: Map<string, { label: Label; all: Mention[] }> | undefined;
  private uncertainSites = 0;

  constructor(
    chains: readonly Chain[],
    fixedRules: readonly FixedRule[],
    private readonly labels: IsotopeLabels,
  ) {
    for (const chain of chains) {
      this.addPlaced(chain, fixedRules);
      this.addUncertain(chain);
    }
    if (fixedRules.length > 0) this.placed.sort((a, b) => a.site - b.site);
    for (const { label, all } of this.mentions?.values() ?? []) this.addLabelled(label, all);
    for (const chain of chains) this.addOpenResidues(chain);
  }

  private addPlaced(chain: Chain, fixedRules: readonly FixedRule[]): void {
    for (const { site, modification } of chain.peptidoform.placed) {
      if (modification.label) this.mention(modification.label, chain, modification, [site]);
      else this.place(chain, chain.first + site, modification);
    }
    for (const { modification, targets } of fixedRules) {
      const byResidue = new Map<string, Weighed>();
      for (const site of sitesMatching(chain, targets)) {
        const residue = letterAt(chain, site);
        const weighed = byResidue.get(residue) ?? this.weigh(chain, site, modification);
        byResidue.set(residue, weighed);
        this.placed.push({ site, modification, weighed: this.count(weighed, 1) });
      }
    }
    for (const modification of chain.peptidoform.labile) {
      this.labile.push(this.count(this.weigh(chain, chain.first, modification), 1));
    }
  }

  private place(chain: Chain, site: number, modification: Modification): void {
    const weighed = this.count(this.weigh(chain, site, modification), 1);
    this.placed.push({ site, modification, weighed });
  }

  private addUncertain(chain: Chain): void {
    const { sequence, ranges, unlocalised } = chain.peptidoform;
    for (const { modification, count } of unlocalised) {
      const residues = { first: chain.first + 1, last: chain.first + sequence.length };
      if (modification.label) this.mention(modification.label, chain, modification, []);
      else this.float('unlocalised', chain, [modification], count, residues);
    }
    for (const range of ranges) {
      const span = { first: chain.first + range.first, last: chain.first + range.last };
      if (range.unordered) this.unordered.push(span);
      const copies = new Map<string, [Modification, ...Modification[]]>();
      for (const modification of range.modifications) {
        const earlier = copies.get(modification.text);
        const { label } = modification;
        if (label) this.mention(label, chain, modification, this.listSites(range));
        else if (earlier) earlier.push(modification);
        else copies.set(modification.text, [modification]);
      }
      for (const written of copies.values()) {
        this.float('range', chain, written, written.length, span);
      }
    }
  }

  private float(
    kind: 'unlocalised' | 'range',
    chain: Chain,
    written: readonly [Modification, ...Modification[]],
    count: number,
    span: Span,
  ): void {
    const [modification] = written;
    const sites = this.openSites(chain, span, modification, kind === 'unlocalised');
    const [site = span.first] = sites;
    const weighed: Weighed =
      sites.length > 0
        ? this.count(this.weigh(chain, site, modification), count)
        : () => `No site fits the positions of ${quote(modification.text)}.`;
    this.addFloating({
      kind,
      written,
      weighed,
      count,
      sites: sites.length > 0 ? sites : sitesOf(span),
      // More copies than there is room for still have to weigh something.
      copiesPerSite: Math.max(modification.rules.limit, Math.ceil(count / (sites.length || 1))),
      preferredSite: null,
    });
  }

  /** ProForma 2.1 §11.2: a site that is taken is closed by default, unless no other is open. */
  private openSites(chain: Chain, span: Span, { rules }: Modification, termini: boolean): number[] {
    const inSpan = this.listSites(span);
    const named = rules.positions ? sitesMatching(chain, rules.positions) : inSpan;
    const sites = named.filter((site) => termini || (site >= span.first && site <= span.last));
    if (rules.besidePlaced) return sites;
    const taken = new Set(this.placed.map(({ site }) => site));
    const free = sites.filter((site) => !taken.has(site));
    return free.length > 0 ? free : sites;
  }

  private listSites(span: Span): number[] {
    this.uncertainSites += span.last - span.first + 1;
    if (this.uncertainSites <= MAX_UNCERTAIN_SITES) return sitesOf(span);
    throw invalidInput(`Uncertain modifications may span ${MAX_UNCERTAIN_SITES} sites in all.`);
  }

  private mention(label: Label, chain: Chain, modification: Modification, sites: number[]): void {
    this.mentions ??= new Map();
    const entry = this.mentions.get(label.name) ?? { label, all: [] };
    entry.all.push({ chain, modification, sites: sites.map((site) => chain.first + site) });
    this.mentions.set(label.name, entry);
  }

  private addLabelled({ kind, name }: Label, mentions: readonly Mention[]): void {
    const definitions = mentions.filter(({ modification }) => isDefinition(modification));
    const sites = [...new Set(mentions.flatMap((mention) => mention.sites))].sort((a, b) => a - b);
    const [definition] = definitions;
    const weighed = this.weighDefinitions(name, definitions);
    if (kind === 'link' && sites.length > 0) {
      this.addLink({ name, weighed: this.count(weighed, 1), sites });
      return;
    }
    const count =
      definition?.chain.peptidoform.unlocalised.find(
        ({ modification }) => modification === definition.modification,
      )?.count ?? 1;
    if (definition && sites.length === 0) {
      const { chain, modification } = definition;
      const residues = { first: chain.first + 1, last: chain.last - 1 };
      this.float('unlocalised', chain, [modification], count, residues);
      return;
    }
    this.addFloating({
      kind: 'group',
      written: [...new Set([...definitions, ...mentions])].map(({ modification }) => modification),
      weighed: this.count(weighed, count),
      count,
      sites,
      copiesPerSite: Math.ceil(count / sites.length),
      preferredSite: preferredSiteOf(definition, mentions),
    });
  }

  private weighDefinitions(name: string, definitions: readonly Mention[]): Weighed {
    const [first, ...others] = definitions.map(({ chain, sites, modification }) =>
      this.weigh(chain, sites[0] ?? chain.first, modification),
    );
    if (!first) return () => `No modification says what ${quote(`#${name}`)} stands for.`;
    if (typeof first === 'function') return first;
    const differs = (other: Weighed) =>
      typeof other === 'function' ||
      Math.abs(other.monoisotopicMassDa - first.monoisotopicMassDa) > SAME_MASS_DA;
    return others.some(differs) ? () => `${quote(`#${name}`)} names two modifications.` : first;
  }

  private addLink(link: Link): void {
    const { name, weighed, sites } = link;
    const [site = 0] = sites;
    if (sites.length === 1) {
      const text = `#${name} has one end. Its linker is counted as listed, not hydrolysed.`;
      this.cautions.push({ site, text });
    } else if (
      typeof weighed !== 'function' &&
      Math.abs(weighed.monoisotopicMassDa - LOST_HYDROGEN_DA) < SAME_MASS_DA
    ) {
      const text = `#${name} removes one H. A disulfide removes two: write X:Disulfide.`;
      this.cautions.push({ site, text });
    }
    this.links.push(link);
    this.checkUncertainItems();
  }

  private addOpenResidues(chain: Chain): void {
    if (!/[BXZ]/.test(chain.peptidoform.sequence)) return;
    const sitesOfLetters = (...letters: string[]) =>
      sitesMatching(
        chain,
        letters.map((residue) => ({ terminus: null, residue })),
      );
    const modified = new Set(this.placed.map(({ site }) => site));
    for (const site of sitesOfLetters('X')) {
      if (!modified.has(site)) this.cautions.push({ site, text: 'X is counted as weighing 0.' });
    }
    const sites = sitesOfLetters('B', 'Z');
    if (sites.length === 0) return;
    this.addFloating({
      kind: 'residue',
      written: [],
      weighed: relabel(AMIDE_TO_ACID, this.labels),
      count: sites.length,
      sites,
      copiesPerSite: 1,
      preferredSite: null,
    });
  }

  private addFloating(floating: Floating): void {
    this.floating.push(floating);
    this.checkUncertainItems();
  }

  private checkUncertainItems(): void {
    if (this.floating.length + this.links.length <= MAX_UNCERTAIN_ITEMS) return;
    throw invalidInput(`A molecule may have ${MAX_UNCERTAIN_ITEMS} links and uncertain sites.`);
  }

  private weigh(chain: Chain, site: number, modification: Modification): Weighed {
    const residue = letterAt(chain, site);
    if (contradictsItself(modification, residue)) {
      const text = `The descriptions in ${quote(modification.text)} differ in mass; the first is used.`;
      this.cautions.push({ site, text });
    }
    const weighed = weighModification(modification, residue);
    return typeof weighed === 'function' ? weighed : relabel(weighed, this.labels);
  }

  /** Books the charge of `copies` of a modification, and returns its neutral form. */
  private count(weighed: Weighed, copies: number): Weighed {
    if (typeof weighed === 'function') return weighed;
    this.charge += weighed.charge * copies;
    return neutralise(weighed);
  }
}

function preferredSiteOf(definition: Mention | undefined, mentions: readonly Mention[]) {
  if (definition?.sites.length === 1) return definition.sites[0] ?? null;
  const score = ({ modification }: Mention) => modification.label?.score ?? -Infinity;
  const [best] = mentions
    .filter((mention) => mention.sites.length === 1 && score(mention) > -Infinity)
    .sort((a, b) => score(b) - score(a));
  return best?.sites[0] ?? null;
}
