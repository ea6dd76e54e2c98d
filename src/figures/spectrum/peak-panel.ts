import { descending, greatest, groups, max, rollup, sort } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import {
  AXIS_STYLE,
  leftAxis,
  paddedScale,
  ticksOf,
  type Interval,
  type Scale,
} from '../drawing/axes.js';
import type { Block } from '../drawing/block.js';
import { lines, segment } from '../drawing/shapes.js';
import { drawPeakLabels, type Stick } from './peak-labels.js';
import { ION_COLOURS, isBackboneIon, type PlottedPeak } from './spectrum-plot.js';

const UNEXPLAINED_COLOUR = '#a6a6a6';
const AXIS_HEIGHT = 306;
/** Above the tallest peak, for its label. */
const HEADROOM = { level: 34, upright: 80 };
/** The axis is cut when the backbone ions stay under this share of the base peak, in percent. */
const CUT_BELOW = 35;
/** How many clusters of peaks, each of this width in m/z, may be cut off. */
const MAX_CUT_CLUSTERS = 6;
const CLUSTER_WIDTH = 20;
const LOWEST_CUT = 2;
/** An unexplained peak under this share of the axis is too small to widen the m/z range for. */
const LEAST_VISIBLE_HEIGHT = 0.01;
const COLUMNS_PER_PIXEL = 4;

/** A precursor or reporter ion may dwarf the fragments, which are what the figure is for. */
function axisCeiling(peaks: readonly PlottedPeak[]): number {
  const tallest = max(peaks.filter(isBackboneIon), (peak) => peak.intensity) ?? 100;
  const clusters = rollup(
    peaks,
    (cluster) => max(cluster, (peak) => peak.intensity) ?? 0,
    (peak) => Math.round(peak.mz / CLUSTER_WIDTH),
  );
  const uncut = Math.max(tallest, sort(clusters.values(), descending)[MAX_CUT_CLUSTERS] ?? 0);
  return uncut < CUT_BELOW ? Math.max(uncut * 1.25, LOWEST_CUT) : 100;
}

/** Of the peaks that fall on one hairline, only the tallest shows. */
function distinct(sticks: readonly Stick[]): Stick[] {
  const tallest = rollup(
    sticks,
    (column) => greatest(column, (stick) => stick.height),
    ({ top: [x] }) => Math.round(x * COLUMNS_PER_PIXEL),
  );
  return [...tallest.values()].filter((stick) => stick !== undefined);
}

const colourOf = ({ ion }: PlottedPeak) => (ion ? ION_COLOURS[ion.kind] : UNEXPLAINED_COLOUR);

/** The sticks of a spectrum with their labels and the intensity axis, and the m/z scale they use. */
export function drawPeakPanel(
  measured: readonly PlottedPeak[],
  [left, right]: Interval,
  uprightLabels: boolean,
): Block & { x: Scale } {
  const top = uprightLabels ? HEADROOM.upright : HEADROOM.level;
  const bottom = top + AXIS_HEIGHT;
  const basePeak = max(measured, (peak) => peak.intensity) || 1;
  const peaks = measured.map((peak) => ({ ...peak, intensity: (peak.intensity / basePeak) * 100 }));
  const ceiling = axisCeiling(peaks);
  const y = scaleLinear([0, ceiling], [bottom, top]).clamp(true);
  const telling = peaks.filter(
    ({ ion, intensity }) => ion ?? intensity >= ceiling * LEAST_VISIBLE_HEIGHT,
  );
  const x = paddedScale(
    telling.map(({ mz }) => mz),
    [0.04, 0.04],
    [left, right],
  );
  const sticks = peaks
    .map((peak): Stick => ({
      ...peak,
      top: [x(peak.mz), y(peak.intensity)],
      height: peak.intensity / ceiling,
    }))
    .filter(({ top: [position] }) => position >= left && position <= right);

  const unexplainedFirst = sort(sticks, ({ ion }) => Number(ion !== undefined));
  const cutOff = distinct(sticks.filter(({ height }) => height > 1));
  const content = [
    groups(unexplainedFirst, colourOf).map(([stroke, group]) =>
      lines(
        distinct(group).map((stick) => [[stick.top[0], bottom], stick.top]),
        { stroke, 'stroke-width': stroke === UNEXPLAINED_COLOUR ? 0.8 : 1.3 },
      ),
    ),
    lines(
      cutOff.map(({ top: [position] }) => segment(position - 3, top + 10, position + 3, top + 7)),
      { stroke: '#fff', 'stroke-width': 3 },
    ),
    drawPeakLabels(sticks, { left, right, top: 0, bottom }, uprightLabels),
    leftAxis(ticksOf(y, 5), 'Relative intensity (%)', left, [top, bottom]),
    lines([segment(left, bottom, right, bottom)], AXIS_STYLE),
  ];
  return { height: bottom, content, x };
}
