import { max, pairs } from 'd3-array';
import {
  AXIS_STYLE,
  leftAxis,
  leftAxisWidth,
  paddedScale,
  ticksOf,
  type Interval,
} from './drawing/axes.js';
import { ACCENT, lines, MUTED, segment } from './drawing/shapes.js';
import { LINE_HEIGHT_EM, paragraph, text, widestText, wrap } from './drawing/text.js';
import { energyFormat } from './energy-text.js';
import { composeFigure, type Figure } from './figure.js';

export interface EnergyLevel {
  label: string;
  energy: number;
}

export interface EnergyDiagram {
  levels: readonly EnergyLevel[];
  /** Names the quantity and its unit: `ΔG (kcal/mol)`. */
  yLabel: string;
  title?: string | undefined;
}

const PLOT: Interval = [16, 336];
const MIN_PLOT_WIDTH = 440;
const MAX_LABEL_WIDTH = 116;
const MAX_BAR_WIDTH = 72;
const FONT_SIZE = 13;
const MARGIN = 14;

/** The states of a reaction as bars at their energies, joined in order. */
export function drawEnergyDiagram({ levels, yLabel, title }: EnergyDiagram): Figure {
  const [top, bottom] = PLOT;
  const energies = levels.map((level) => level.energy);
  const format = energyFormat(energies);
  const y = paddedScale(energies, [0.1, 0.1], [bottom, top]);
  const ticks = ticksOf(y, 6);
  const left = leftAxisWidth(ticks, yLabel, PLOT);

  const labels = levels.map((level) => wrap(level.label, FONT_SIZE, MAX_LABEL_WIDTH));
  const valueWidth = widestText(energies.map(format), FONT_SIZE);
  const slot = Math.max(
    MIN_PLOT_WIDTH / levels.length,
    widestText(labels.flat(), FONT_SIZE) + MARGIN,
    valueWidth + 2 * MARGIN,
  );
  // A bar is at least as wide as its value, so that no connector runs through the digits.
  const barWidth = Math.max(valueWidth + 4, Math.min(slot * 0.55, MAX_BAR_WIDTH));
  const right = left + slot * levels.length;
  const centre = (index: number) => left + slot * (index + 0.5);
  const bars = energies.map((energy, index) => ({
    start: centre(index) - barWidth / 2,
    end: centre(index) + barWidth / 2,
    y: y(energy),
  }));
  const labelHeight = (max(labels, (rows) => rows.length) ?? 0) * FONT_SIZE * LINE_HEIGHT_EM;
  const centred = { size: FONT_SIZE, anchor: 'middle' } as const;

  return composeFigure({
    name: 'Energy diagram',
    title,
    width: right + MARGIN,
    height: bottom + labelHeight + MARGIN,
    table: {
      columns: ['state', yLabel],
      rows: levels.map((level) => [level.label, level.energy]),
    },
    content: [
      leftAxis(ticks, yLabel, left, PLOT),
      lines([segment(left, bottom, right, bottom)], AXIS_STYLE),
      lines(
        pairs(bars, (from, to) => segment(from.end, from.y, to.start, to.y)),
        { stroke: MUTED, 'stroke-width': 1.2, 'stroke-dasharray': '4 3' },
      ),
      lines(
        bars.map((bar) => segment(bar.start, bar.y, bar.end, bar.y)),
        { stroke: ACCENT, 'stroke-width': 3.5 },
      ),
      energies.map((energy, index) =>
        text(format(energy), [centre(index), y(energy) - 7], centred),
      ),
      labels.map((rows, index) =>
        paragraph(rows, [centre(index), bottom + 6 + FONT_SIZE], centred),
      ),
    ],
  });
}
