import { sort } from 'd3-array';
import type { Content } from '../drawing/markup.js';
import { lines, MUTED, type Point } from '../drawing/shapes.js';
import { runsWidth, scriptedText, type Run } from '../drawing/text.js';
import { typesetIon } from './ion-label.js';
import { type Box, LabelLayout, type Placement } from './label-layout.js';
import { ION_COLOURS, isBackboneIon, type PlottedPeak } from './spectrum-plot.js';

/** A peak as it is drawn. Its intensity is in percent of the base peak. */
export interface Stick extends PlottedPeak {
  top: Point;
  /** As a share of the axis; above 1 for a peak that is cut off. */
  height: number;
}

const FONT_SIZE = 12;
const LINE_HEIGHT = 15;
const DESCENT = 3.5;
const MAX_LABELS = 250;
/** How far a label may move from its peak, in pixels. */
const REACH = { onTop: 4, minor: 26, major: 130, tall: 300 };
/** From these heights a peak gets a label: if it is a plain backbone ion, or whatever it is. */
const LEAST_HEIGHT = { backbone: 0.004, other: 0.025 };
const TALL = 0.15;

function reachOf(stick: Stick): number {
  if (stick.height > TALL) return REACH.tall;
  return isBackboneIon(stick) ? REACH.major : REACH.minor;
}

function labelOf({ ion, intensity, height }: Stick): Run[] {
  const name = ion && ion.role !== 'isotope' ? typesetIon(ion.name, ion.charge) : [];
  if (height <= 1 || (name.length === 0 && intensity < 100)) return name;
  return [...name, { text: `${name.length > 0 ? '\u00a0' : ''}(${intensity.toFixed(0)}%)` }];
}

function drawLabel(
  stick: Stick,
  runs: Run[],
  { box, leader }: Placement,
  upright: boolean,
): Content {
  const fill = stick.ion ? ION_COLOURS[stick.ion.kind] : MUTED;
  const at: Point = upright
    ? [box.right - 1 - DESCENT, (box.top + box.bottom) / 2]
    : [(box.left + box.right) / 2, box.bottom - DESCENT];
  return [
    leader && lines([leader], { stroke: fill, 'stroke-width': 0.6, 'stroke-dasharray': '1.5 1.5' }),
    scriptedText(runs, at, { size: FONT_SIZE, fill, upright }),
  ];
}

/** Labels the peaks that matter most, for as long as there is room. */
export function drawPeakLabels(sticks: readonly Stick[], area: Box, upright: boolean): Content {
  const wanted = sticks.filter(
    (stick) => stick.height >= LEAST_HEIGHT[isBackboneIon(stick) ? 'backbone' : 'other'],
  );
  const queue = sort(
    wanted,
    (stick) => -reachOf(stick),
    (stick) => -stick.height,
  )
    .map((stick) => ({ stick, runs: labelOf(stick) }))
    .filter(({ runs }) => runs.length > 0)
    .slice(0, MAX_LABELS);

  const layout = new LabelLayout(
    area,
    sticks.map(({ top }) => top),
  );
  // Above a cut peak there is no room to make way.
  const waiting = new Set(
    queue.flatMap(({ stick }) => (stick.height > TALL && stick.height <= 1 ? [stick.top] : [])),
  );
  const place = ({ stick, runs }: (typeof queue)[number], reach: number) => {
    const length = runsWidth(runs, FONT_SIZE);
    const [width, height] = upright ? [LINE_HEIGHT - 2, length + 2] : [length, LINE_HEIGHT];
    const others = stick.height > 1 ? [] : [...waiting].filter((top) => top !== stick.top);
    const placement = layout.place(stick.top, width, height, reach, others);
    if (placement || reach > REACH.onTop) waiting.delete(stick.top);
    return placement && drawLabel(stick, runs, placement, upright);
  };
  // Tall peaks with a free top claim it first, before a neighbour's label is moved there.
  const onTop = queue.map((label) =>
    label.stick.height > TALL ? place(label, REACH.onTop) : undefined,
  );
  return queue.map((label, at) => onTop[at] ?? place(label, reachOf(label.stick)));
}
