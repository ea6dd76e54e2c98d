import type { Peptidoform, PlacedModification, ProForma } from '../../proforma/types.js';

type Certain = ReadonlySet<PlacedModification>;

/** Each way to move one of a chain's uncertain modifications to a free residue or terminus. */
function movesIn(chain: Peptidoform, certain: Certain): Peptidoform[] {
  const taken = new Set(chain.placed.map(({ site }) => site));
  const sites = Array.from({ length: chain.sequence.length + 2 }, (_, site) => site);
  const free = sites.filter((site) => !taken.has(site));
  return chain.placed
    .filter((placed) => !certain.has(placed))
    .flatMap((moved) =>
      free.map((site) => ({
        ...chain,
        placed: chain.placed
          .map((placed) => (placed === moved ? { ...moved, site } : placed))
          .sort((a, b) => a.site - b.site),
      })),
    );
}

/** The placements that differ from one in the site of one modification, likely or not. */
export function neighboursOf(placement: ProForma, certain: Certain): ProForma[] {
  const [ion] = placement.ions;
  return ion.chains.flatMap((chain) =>
    movesIn(chain, certain).map((moved): ProForma => {
      const [first = moved, ...others] = ion.chains.map((one) => (one === chain ? moved : one));
      return { ...placement, ions: [{ ...ion, chains: [first, ...others] }] };
    }),
  );
}
