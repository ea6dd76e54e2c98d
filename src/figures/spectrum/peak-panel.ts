import { greatest, groups, max, rollup, sort } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import { AXIS_STYLE, leftAxis, ticksOf, type Interval, type Scale } from '../drawing/axes.js';
import type { Content } from '../drawing/markup.js';
import { lines, MUTED, segment, type Point } from '../drawing/shapes.js';
import { runsWidth, scriptedText, type Run } from '../drawing/text.js';
import { typesetIon } from './ion-label.js';
import { LabelLayout } from './label-layout.js';
import { ION_COLOURS, type PlottedPeak } from './spectrum-plot.js';

const UNEXPLAINED_COLOUR = '#a6a6a6';
const FONT_SIZE = 12;
const LABEL_HEIGHT = 15;
const LABEL_DESCENT = 3.5;
/** Above the tallest peak, for its label. */
const HEADROOM = 34;
const MAX_LABELS = 250;
/** How far a label may move from its peak, in pixels. */
const REACH = { major: 130, minor: 26 };
/** Other ions than the plain backbone ones get a label from this share of the axis's height. */
const MIN_MINOR_HEIGHT = 0.025;
/** The axis is cut when the backbone ions stay under this share of the base peak, in percent. */
const CUT_BELOW = 35;
const LOWEST_CUT = 2;
const COLUMNS_PER_PIXEL = 4;

const isBackbone = ({ ion }: PlottedPeak) => ion?.role === 'plain' && ion.kind.length === 1;

/** A precursor or reporter ion may dwarf the fragments, which are what the figure is for. */
function axisCeiling(peaks: readonly PlottedPeak[]): number {
  const tallest = max(peaks.filter(isBackbone), (peak) => peak.intensity) ?? 100;
  return tallest < CUT_BELOW ? Math.max(tallest * 1.25, LOWEST_CUT) : 100;
}

/** Of the peaks that fall on one hairline, only the tallest shows. */
function visible(peaks: readonly PlottedPeak[], x: Scale): PlottedPeak[] {
  const tallest = rollup(
    peaks,
    (column) => greatest(column, (peak) => peak.intensity),
    (peak) => Math.round(x(peak.mz) * COLUMNS_PER_PIXEL),
  );
  return [...tallest.values()].filter((peak) => peak !== undefined);
}

const colourOf = ({ ion }: PlottedPeak) => (ion ? ION_COLOURS[ion.kind] : UNEXPLAINED_COLOUR);

function labelOf({ ion, intensity }: PlottedPeak, ceiling: number): Run[] {
  const name = ion && ion.role !== 'isotope' ? typesetIon(ion.name ?? ion.label, ion.charge) : [];
  if (intensity <= ceiling || (name.length === 0 && intensity < 100)) return name;
  return [...name, { text: `${name.length > 0 ? '\u00a0' : ''}(${intensity.toFixed(0)}%)` }];
}

/** The sticks of a spectrum with their labels, and the intensity axis. */
export function drawPeakPanel(measured: readonly PlottedPeak[], x: Scale, span: Interval): Content {
  const [top, bottom] = span;
  const [left = 0, right = 0] = x.range();
  const basePeak = max(measured, (peak) => peak.intensity) || 1;
  const peaks = measured.map((peak) => ({ ...peak, intensity: (peak.intensity / basePeak) * 100 }));
  const ceiling = axisCeiling(peaks);
  const y = scaleLinear([0, ceiling], [bottom, top + HEADROOM]).clamp(true);
  const topOf = (peak: PlottedPeak): Point => [x(peak.mz), y(peak.intensity)];

  const unexplainedFirst = sort(peaks, (peak) => Number(peak.ion !== undefined));
  const sticks = groups(unexplainedFirst, colourOf).map(([stroke, group]) =>
    lines(
      visible(group, x).map((peak) => [[x(peak.mz), bottom], topOf(peak)]),
      { stroke, 'stroke-width': stroke === UNEXPLAINED_COLOUR ? 0.8 : 1.3 },
    ),
  );
  const cuts = visible(peaks, x)
    .filter((peak) => peak.intensity > ceiling)
    .map(topOf)
    .map(([cx, cy]) => segment(cx - 3, cy + 10, cx + 3, cy + 7));

  const layout = new LabelLayout({ left, right, top, bottom }, peaks.map(topOf));
  const isMajor = (peak: PlottedPeak) => isBackbone(peak) || peak.intensity > ceiling / 5;
  const wanted = peaks.filter(
    (peak) => isBackbone(peak) || peak.intensity >= ceiling * MIN_MINOR_HEIGHT,
  );
  const labels = sort(
    wanted,
    (peak) => Number(!isMajor(peak)),
    (peak) => -peak.intensity,
  )
    .map((peak) => ({ peak, runs: labelOf(peak, ceiling) }))
    .filter(({ runs }) => runs.length > 0)
    .slice(0, MAX_LABELS)
    .map(({ peak, runs }) => {
      const reach = isMajor(peak) ? REACH.major : REACH.minor;
      const placed = layout.place(topOf(peak), runsWidth(runs, FONT_SIZE), LABEL_HEIGHT, reach);
      if (!placed) return undefined;
      const { box, leader } = placed;
      const colour = peak.ion ? colourOf(peak) : MUTED;
      return [
        leader &&
          lines([leader], { stroke: colour, 'stroke-width': 0.6, 'stroke-dasharray': '1.5 1.5' }),
        scriptedText(
          runs,
          [(box.left + box.right) / 2, box.bottom - LABEL_DESCENT],
          FONT_SIZE,
          colour,
        ),
      ];
    });

  return [
    sticks,
    lines(cuts, { stroke: '#fff', 'stroke-width': 3 }),
    labels,
    leftAxis(ticksOf(y, 5), 'Relative intensity (%)', left, [top + HEADROOM, bottom]),
    lines([segment(left, bottom, right, bottom)], AXIS_STYLE),
  ];
}
