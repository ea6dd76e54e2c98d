import { randomLcg } from 'd3-random';

/** The same seed gives the same inputs. */
export class Random {
  readonly #next: () => number;

  constructor(seed: number) {
    this.#next = randomLcg(seed);
  }

  between(low: number, high: number): number {
    return low + this.#next() * (high - low);
  }

  /** Both ends are possible. */
  integer(low: number, high: number): number {
    return Math.floor(this.between(low, high + 1));
  }

  oneOf<Item>(items: ArrayLike<Item>): Item {
    const item = items[this.integer(0, items.length - 1)];
    if (item === undefined) throw new Error('There is nothing to choose from.');
    return item;
  }
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
