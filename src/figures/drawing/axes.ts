import { extent } from 'd3-array';
import { scaleLinear, type ScaleLinear } from 'd3-scale';
import type { Content } from './markup.js';
import { INK, lines, segment } from './shapes.js';
import {
  LINE_HEIGHT_EM,
  MIDLINE_EM,
  paragraph,
  text,
  typesetNumber,
  widestText,
  wrap,
} from './text.js';

export type Scale = ScaleLinear<number, number>;
export type Interval = readonly [from: number, to: number];

export interface Tick {
  position: number;
  label: string;
}

export const TICK_FONT_SIZE = 12;
export const AXIS_FONT_SIZE = 14;
export const AXIS_STYLE = { stroke: INK, 'stroke-width': 1, 'stroke-linecap': 'square' };
/** The room that `bottomAxis` takes under its line. */
export const BOTTOM_AXIS_HEIGHT = 48;

const TICK_LENGTH = 5;
const GAP = 4;
const MARGIN = 10;

/** A scale that holds all values, with a share of their span left free at either end. */
export function paddedScale(values: readonly number[], padding: Interval, range: Interval): Scale {
  const [low = 0, high = 0] = extent(values);
  const domain =
    low === high
      ? [low - 1, high + 1]
      : [low - (high - low) * padding[0], high + (high - low) * padding[1]];
  return scaleLinear(domain, range);
}

export function ticksOf(scale: Scale, count: number): Tick[] {
  const format = scale.tickFormat(count, 'f');
  return scale.ticks(count).map((value) => ({ position: scale(value), label: format(value) }));
}

/** Ticks for something that is counted, such as frames. */
export function wholeTicksOf(scale: Scale, count: number): Tick[] {
  const values = scale.ticks(count).filter(Number.isInteger);
  return values.map((value) => ({ position: scale(value), label: typesetNumber(value, 0) }));
}

function titleRows(title: string, [top, bottom]: Interval): string[] {
  return wrap(title, AXIS_FONT_SIZE, bottom - top + 2 * MARGIN);
}

/** The room that `leftAxis` takes beside its line. */
export function leftAxisWidth(ticks: readonly Tick[], title: string, span: Interval): number {
  const labels = ticks.map((tick) => tick.label);
  const titleWidth = titleRows(title, span).length * AXIS_FONT_SIZE * LINE_HEIGHT_EM;
  return MARGIN + titleWidth + 2 * GAP + widestText(labels, TICK_FONT_SIZE) + GAP + TICK_LENGTH;
}

export function leftAxis(
  ticks: readonly Tick[],
  title: string,
  x: number,
  span: Interval,
): Content {
  const [top, bottom] = span;
  const marks = ticks.map(({ position }) => segment(x - TICK_LENGTH, position, x, position));
  return [
    lines([segment(x, top, x, bottom), ...marks], AXIS_STYLE),
    ticks.map(({ position, label }) =>
      text(label, [x - TICK_LENGTH - GAP, position + TICK_FONT_SIZE * MIDLINE_EM], {
        size: TICK_FONT_SIZE,
        anchor: 'end',
      }),
    ),
    paragraph(titleRows(title, span), [MARGIN + AXIS_FONT_SIZE, (top + bottom) / 2], {
      size: AXIS_FONT_SIZE,
      anchor: 'middle',
      upright: true,
    }),
  ];
}

export function bottomAxis(
  ticks: readonly Tick[],
  title: string,
  y: number,
  [left, right]: Interval,
): Content {
  const marks = ticks.map(({ position }) => segment(position, y, position, y + TICK_LENGTH));
  return [
    lines([segment(left, y, right, y), ...marks], AXIS_STYLE),
    ticks.map(({ position, label }) =>
      text(label, [position, y + TICK_LENGTH + GAP / 2 + TICK_FONT_SIZE], {
        size: TICK_FONT_SIZE,
        anchor: 'middle',
      }),
    ),
    text(title, [(left + right) / 2, y + BOTTOM_AXIS_HEIGHT - MARGIN], {
      size: AXIS_FONT_SIZE,
      anchor: 'middle',
    }),
  ];
}
