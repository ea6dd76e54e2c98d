/** The lowest way out of a basin. Places are indices of the sampled energies. */
export interface Pass {
  top: number;
  /** The bottom of the shallower of the two basins that it joins. */
  bottom: number;
  /** From that bottom to the top. */
  depth: number;
}

/**
 * The passes of a sampled landscape, deepest first. It is flooded from below, and there is a pass
 * wherever two lakes meet. NaN marks a place that has no energy.
 */
export function findPasses(
  energies: readonly number[],
  neighboursOf: (place: number) => number[],
): Pass[] {
  const energyAt = (place: number) => energies[place] ?? Number.NaN;
  const byEnergy = (a: number, b: number) => energyAt(a) - energyAt(b);
  const drains = new Map<number, number>();
  const bottomOf = (place: number): number => {
    const lower = drains.get(place) ?? place;
    return lower === place ? place : bottomOf(lower);
  };

  const passes: Pass[] = [];
  const places = [...energies.keys()].filter((place) => !Number.isNaN(energyAt(place)));
  for (const top of places.toSorted(byEnergy)) {
    const flooded = neighboursOf(top).filter((place) => drains.has(place));
    const [deepest = top, ...others] = [...new Set(flooded.map(bottomOf))].toSorted(byEnergy);
    drains.set(top, deepest);
    for (const bottom of others) {
      drains.set(bottom, deepest);
      passes.push({ top, bottom, depth: energyAt(top) - energyAt(bottom) });
    }
  }
  return passes.toSorted((a, b) => b.depth - a.depth);
}
