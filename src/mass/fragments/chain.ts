import type { Peptidoform, Span, Target } from '../proforma/types.js';

/**
 * A chain within its molecule. A molecule numbers its sites straight through: N-terminus, residues
 * and C-terminus of one chain, then those of the next. `first` and `last` are the two termini.
 */
export interface Chain extends Span {
  readonly peptidoform: Peptidoform;
}

export function layOut(peptidoforms: readonly Peptidoform[]): Chain[] {
  let first = 0;
  return peptidoforms.map((peptidoform) => {
    const chain = { peptidoform, first, last: first + peptidoform.sequence.length + 1 };
    first = chain.last + 1;
    return chain;
  });
}

export function contains(span: Span, site: number): boolean {
  return site >= span.first && site <= span.last;
}

export function anyContains(spans: readonly Span[], site: number): boolean {
  return spans.some((span) => contains(span, site));
}

export function sitesOf({ first, last }: Span): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** The residue at a site; for a terminus, the residue that carries it. */
export function letterAt({ peptidoform: { sequence }, first }: Chain, site: number): string {
  return sequence.charAt(Math.min(Math.max(site - first, 1), sequence.length) - 1);
}

/** The residues of the chain that lie in the span. */
export function lettersIn({ peptidoform, first }: Chain, span: Span): string {
  const start = Math.max(span.first - first - 1, 0);
  return peptidoform.sequence.slice(start, Math.max(span.last - first, 0));
}

/** The sites that any of the targets name, in order. */
export function sitesMatching(chain: Chain, targets: readonly Omit<Target, 'text'>[]): number[] {
  const sites = new Set<number>();
  const { sequence } = chain.peptidoform;
  const residues = new Set<string>();
  for (const { terminus, residue } of targets) {
    const site = terminus === 'N' ? chain.first : chain.last;
    if (terminus === null) residues.add(residue ?? '');
    else if (residue === null || residue === letterAt(chain, site)) sites.add(site);
  }
  for (let index = 0; index < sequence.length; index++) {
    if (residues.has(sequence.charAt(index))) sites.add(chain.first + index + 1);
  }
  return [...sites].sort((a, b) => a - b);
}
