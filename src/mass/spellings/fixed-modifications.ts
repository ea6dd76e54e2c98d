import { invalidInput, quote } from '../errors.js';
import { parseModification } from '../proforma/read-modification.js';
import type {
  FixedRule,
  Modification,
  NonEmpty,
  Peptidoform,
  PlacedModification,
  ProForma,
} from '../proforma/types.js';
import { isDefinition, requireMoiety, weighModification } from '../proforma/weigh-modification.js';
import { readSites, splitSites } from '../vocabulary/sites.js';
import { proFormaName } from './tag-names.js';

export interface FixedModification {
  readonly modification: Modification;
  /** Residue letters, `N-term` or `C-term`. */
  readonly sites: readonly string[];
}

const FORMS = [
  /^<?\[(?<name>.+)\] *@(?<sites>[^>]+)>?$/,
  /^(?<name>.+)(?:@| on )(?<sites>.+)$/,
  /^(?<sites>[A-Z]+|[NC]-term) *\[(?<name>.+)\]$/,
  /^(?<sites>[A-Z]|[NC]-term) *(?::|(?=[+-]\d))(?<name>.+)$/,
];

/** Wide enough to know a modification by its nominal mass. */
const SAME_MASS_DA = 0.5;

/** Reads `Carbamidomethyl@C`, `<[TMT6plex]@K,N-term>`, `Carbamidomethyl (C)` or `C+57.021464`. */
export function readFixedModification(text: string): FixedModification {
  const written = text.trim().replaceAll('−', '-');
  const form = FORMS.map((pattern) => pattern.exec(written)?.groups).find(Boolean);
  const { name, sites } = form
    ? { name: form.name?.trim(), sites: readSites(form.sites ?? '') }
    : (splitSites(written) ?? {});
  if (!name || !sites) {
    throw invalidInput(
      `Cannot read the fixed modification ${quote(text)}. Expected a name or mass and its sites, ` +
        'such as "Carbamidomethyl@C" or "+229.162932@K,N-term".',
    );
  }
  if (/protein [NC]-term|-term +[A-Z]\b/i.test(written)) {
    throw invalidInput(
      `The fixed modification ${quote(text)} holds for some peptides only. Write it into those.`,
    );
  }
  const tag = /^\d+\.\d+$/.test(name) ? `+${name}` : proFormaName(name, sites[0] ?? '');
  const modification = parseModification(tag);
  requireMoiety(weighModification(modification));
  return { modification, sites };
}

/**
 * Writes fixed modifications onto their sites. A site that has another modification keeps that one
 * alone, as search engines have it, unless `stack` is set: Comet's masses are on top of the fixed ones.
 */
export function addFixedModifications(
  proForma: ProForma,
  fixed: readonly FixedModification[],
  stack: boolean,
): { proForma: ProForma; warnings: string[] } {
  const warnings = new Set<string>();
  const modifyChain = (chain: Peptidoform): Peptidoform => {
    const bySite = new Map<number, Modification[]>();
    for (const { site, modification } of chain.placed) {
      if (isDefinition(modification)) bySite.set(site, [...(bySite.get(site) ?? []), modification]);
    }
    const added: PlacedModification[] = [];
    for (const [site, name] of ['N-term', ...chain.sequence.split(''), 'C-term'].entries()) {
      const wanted = fixed.filter(({ sites }) => sites.includes(name));
      if (wanted.length === 0) continue;
      const written = [...(bySite.get(site) ?? []), ...ruledAt(proForma.fixedRules, chain, site)];
      const present = [...written];
      for (const { modification } of wanted) {
        if (present.some((other) => weighsLike(other, modification))) continue;
        if (written.length > 0 && !stack) {
          warnings.add(`${modification.text} was not added where ${name} is already modified.`);
          continue;
        }
        present.push(modification);
        added.push({ site, modification });
      }
    }
    return { ...chain, placed: [...added, ...chain.placed].sort((a, b) => a.site - b.site) };
  };
  const ions = mapAll(proForma.ions, (ion) => ({
    ...ion,
    chains: mapAll(ion.chains, modifyChain),
  }));
  return { proForma: { ...proForma, ions }, warnings: [...warnings] };
}

function ruledAt(rules: readonly FixedRule[], { sequence }: Peptidoform, site: number) {
  const terminus = site === 0 ? 'N' : site > sequence.length ? 'C' : null;
  const residue = sequence.charAt(Math.min(Math.max(site, 1), sequence.length) - 1);
  return rules
    .filter(({ targets }) =>
      targets.some(
        (target) => target.terminus === terminus && (target.residue ?? residue) === residue,
      ),
    )
    .map(({ modification }) => modification);
}

function weighsLike(a: Modification, b: Modification): boolean {
  const massOf = (modification: Modification) =>
    requireMoiety(weighModification(modification)).monoisotopicMassDa;
  return Math.abs(massOf(a) - massOf(b)) < SAME_MASS_DA;
}

function mapAll<Item>(
  [first, ...rest]: NonEmpty<Item>,
  change: (item: Item) => Item,
): NonEmpty<Item> {
  return [change(first), ...rest.map(change)];
}
