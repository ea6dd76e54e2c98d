import type { BackboneSeries } from '../mzpaf/types.js';
import { type Fragmentation, ION_TYPES, type IonType } from './types.js';

/** A cost is roughly the natural logarithm of how much rarer an ion is than the commonest. */
type Costs = ReadonlyMap<IonType, number>;

export interface Preset {
  /** The ion types that the method gives. */
  readonly costs: Costs;
  /** Vibrations break the weakest bonds: water, ammonia, phosphate and sugars leave. */
  readonly heats: boolean;
  /** An electron is captured or detached, which also leaves precursors of lower charge. */
  readonly reducesCharge: boolean;
  /** The hydrogen atoms that radicals pass between the two pieces, by series. */
  readonly hydrogenShifts: Readonly<Partial<Record<BackboneSeries, readonly number[]>>>;
}

/** For a type that the caller asks for though the method rarely gives it. */
export const UNUSUAL_TYPE_COST = 2;

const costs = (table: Partial<Record<IonType, number>>): Costs =>
  new Map(ION_TYPES.flatMap((type) => (table[type] === undefined ? [] : [[type, table[type]]])));

export const SERIES_TYPES = ['y', 'b', 'c', 'z', 'a', 'x', 'd', 'v', 'w'] as const;

const WHOLE = { precursor: 0, reporter: -1 };
const HEATED = { ...WHOLE, y: 0, b: 0.3, a: 1.5, immonium: 0.5, glycan: 0.3 };
const ELECTRON = { ...WHOLE, c: 0.1, z: 0.1, w: 2 };
const ELECTRON_SHIFTS = { a: [1], c: [-1], z: [1] };

const preset = (table: Partial<Record<IonType, number>>, rest: Partial<Preset> = {}): Preset => ({
  costs: costs(table),
  heats: true,
  reducesCharge: false,
  hydrogenShifts: {},
  ...rest,
});

const BY_ELECTRON = { reducesCharge: true, hydrogenShifts: ELECTRON_SHIFTS };

const PRESETS: Readonly<Record<Fragmentation, Preset>> = {
  hcd: preset({ ...HEATED, internal: 2 }),
  cid: preset({ ...HEATED, a: 2, internal: 3 }),
  etd: preset({ ...ELECTRON, y: 1, a: 2.5 }, { ...BY_ELECTRON, heats: false }),
  ethcd: preset({ ...HEATED, ...ELECTRON, a: 2, internal: 3 }, BY_ELECTRON),
  ead: preset({ ...HEATED, ...ELECTRON, internal: 3, x: 2.5, d: 3, v: 3 }, BY_ELECTRON),
  uvpd: preset(
    { ...HEATED, a: 0, x: 0.5, b: 0.5, c: 1, z: 1, d: 2, v: 2, w: 2, internal: 3 },
    { hydrogenShifts: { a: [1, 2], x: [1], y: [-1, -2], z: [1] } },
  ),
};

/** An anion that loses an electron breaks at the bond from alpha carbon to carbonyl. */
const DETACHMENT: Costs = costs({ a: 0.1, x: 0.1, c: 1.5, z: 1.5 });

export function presetFor(fragmentation: Fragmentation, charge: number): Preset {
  const usual = PRESETS[fragmentation];
  if (charge > 0) return usual;
  // Deprotonated peptides give c ions beside D, E, S and T by heat alone.
  const more = usual.reducesCharge ? DETACHMENT : costs({ c: 1.5 });
  return { ...usual, costs: new Map([...usual.costs, ...more]) };
}
