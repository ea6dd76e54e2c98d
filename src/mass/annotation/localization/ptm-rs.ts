/** The binomial peptide score of phosphoRS and ptmRS, with its choice of peaks window by window. */

import { groupBy } from '../../group-by.js';
import { selectPeaks, sortPeaks } from '../sorted-peaks.js';
import type { Tolerance } from '../tolerance.js';
import type { Peaks } from '../types.js';
import { binomialScore } from './binomial.js';

const WINDOW_MZ = 100;
const MIN_DEPTH = 2;
const MAX_DEPTH = 8;
/** The best placement is compared with this many others in choosing a depth. */
const RIVALS = 3;
const MAX_CHANCE = 0.99;

/** The tallest peaks of each window, in order of m/z. */
export interface RankedPeaks extends Peaks {
  /** 1 for the tallest of its window. Peaks of equal height share a depth. */
  readonly depths: readonly number[];
}

/** What one placement predicts and finds. */
export interface Evidence {
  /** By window: how many of its ions lie there. */
  readonly ionCounts: ReadonlyMap<number, number>;
  /** Indices of the ranked peaks that it explains. */
  readonly matched: readonly number[];
}

export const windowOf = (mz: number): number => Math.floor(mz / WINDOW_MZ);

function byWindow(peaks: Iterable<number>, { mz }: Peaks): Map<number, number[]> {
  return groupBy(peaks, (peak) => windowOf(mz[peak] ?? 0));
}

export function rankPeaks(peaks: Peaks): RankedPeaks {
  const sorted = sortPeaks(peaks);
  const heightOf = (peak: number) => sorted.intensity[peak] ?? 0;
  const kept: number[] = [];
  const depths: number[] = [];
  for (const members of byWindow(sorted.mz.keys(), sorted).values()) {
    const tallest = members
      .map(heightOf)
      .sort((a, b) => b - a)
      .slice(0, MAX_DEPTH);
    for (const peak of members) {
      const depth = tallest.indexOf(heightOf(peak)) + 1;
      if (depth === 0 || heightOf(peak) === 0) continue;
      kept.push(peak);
      depths.push(depth);
    }
  }
  return { ...selectPeaks(sorted, kept), depths };
}

/** One score for each placement. All are given the same number of trials, so equal evidence ties. */
export function scorePlacements(
  placements: readonly Evidence[],
  peaks: RankedPeaks,
  tolerance: Tolerance,
): number[] {
  const windows = byWindow(peaks.mz.keys(), peaks);
  const matchedByWindow = placements.map(({ matched }) => byWindow(matched, peaks));
  const first = windowOf(peaks.mz[0] ?? 0);
  const last = windowOf(peaks.mz.at(-1) ?? 0);
  const counted = new Set<number>();
  for (const [window, members] of windows) {
    const matched = matchedByWindow.map((one) => one.get(window) ?? []);
    const trials = largest(placements.map(({ ionCounts }) => ionCounts.get(window) ?? 0));
    const scoresAt = (depth: number) => {
      const deepEnough = (some: readonly number[]) =>
        some.filter((peak) => (peaks.depths[peak] ?? 0) <= depth);
      const extracted = deepEnough(members);
      const hits = matched.map((one) => deepEnough(one).length).sort((a, b) => b - a);
      const chance = chanceOf(extracted, peaks, tolerance, WINDOW_MZ);
      return { extracted, scores: scoresOf(hits.slice(0, RIVALS + 1), trials, chance) };
    };
    for (const peak of mostTelling(scoresAt)) counted.add(peak);
  }
  const ionsInRange = ({ ionCounts }: Evidence) =>
    [...ionCounts].reduce((sum, [at, count]) => (at >= first && at <= last ? sum + count : sum), 0);
  return scoresOf(
    placements.map(({ matched }) => matched.filter((peak) => counted.has(peak)).length),
    largest(placements.map(ionsInRange)),
    chanceOf([...counted], peaks, tolerance, (last - first + 1) * WINDOW_MZ),
  );
}

/** The peaks down to the depth that sets the best placement furthest apart, or else scores best. */
function mostTelling(scoresAt: (depth: number) => { extracted: number[]; scores: number[] }) {
  let best = { extracted: new Array<number>(), merits: [-1] };
  for (let depth = MIN_DEPTH; depth <= MAX_DEPTH; depth++) {
    const { extracted, scores } = scoresAt(depth);
    const [top = 0, ...rivals] = scores;
    const merits = [...rivals.map((score) => top - score), top];
    const gains = merits.map((merit, place) => merit - (best.merits[place] ?? 0));
    if ((gains.find((gain) => gain !== 0) ?? 0) > 0) best = { extracted, merits };
  }
  return best.extracted;
}

/** The share of a range of m/z that lies within the tolerance of the peaks. */
function chanceOf(some: readonly number[], { mz }: Peaks, tolerance: Tolerance, rangeMz: number) {
  const coveredMz = some.reduce((sum, peak) => sum + 2 * tolerance.reachAt(mz[peak] ?? 0), 0);
  return Math.min(coveredMz / rangeMz, MAX_CHANCE);
}

function scoresOf(hits: readonly number[], ionCount: number, chance: number): number[] {
  const trials = Math.max(ionCount, largest(hits));
  const scores = new Map(
    Array.from(new Set(hits), (count) => [count, binomialScore(count, trials, chance)]),
  );
  return hits.map((count) => scores.get(count) ?? 0);
}

function largest(values: readonly number[]): number {
  return values.reduce((most, value) => Math.max(most, value), 0);
}
