import { max } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import {
  BOTTOM_AXIS_HEIGHT,
  bottomAxis,
  leftAxis,
  ticksOf,
  type Interval,
  type Scale,
} from '../drawing/axes.js';
import { stack, type Block } from '../drawing/block.js';
import { textWidth } from '../drawing/font.js';
import { dot, FAINT, lines, MUTED, segment } from '../drawing/shapes.js';
import { LINE_HEIGHT_EM, paragraph, text, typesetNumber, wrap } from '../drawing/text.js';
import { composeFigure, type Figure } from '../figure.js';
import { drawPeakPanel } from './peak-panel.js';
import { drawSequenceMap } from './sequence-map.js';
import { ION_COLOURS, type SpectrumPlot } from './spectrum-plot.js';

const WIDTH = 920;
const MARGIN = 24;
const PLOT: Interval = [72, WIDTH - MARGIN];
const LONGEST_PEPTIDE = 50;
const ERROR_PANEL: Interval = [18, 98];
const FONT_SIZE = 12;
const LINE_HEIGHT = FONT_SIZE * LINE_HEIGHT_EM;

function drawCaption(caption: string): Block {
  const rows = wrap(caption, FONT_SIZE, PLOT[1] - PLOT[0]);
  const style = { size: FONT_SIZE, anchor: 'middle', fill: MUTED } as const;
  return {
    height: (rows.length + 1) * LINE_HEIGHT,
    content: paragraph(rows, [WIDTH / 2, LINE_HEIGHT], style),
  };
}

/** The colours that occur, from the right edge inwards. */
function drawLegend({ peaks }: SpectrumPlot): Block {
  const present = new Set<string | undefined>(peaks.map(({ ion }) => ion?.kind));
  const entries = Object.entries(ION_COLOURS).filter(([kind]) => present.has(kind));
  let x = PLOT[1];
  const content = entries.toReversed().map(([kind, stroke]) => {
    const start = x - textWidth(kind, FONT_SIZE);
    x = start - 26;
    return [
      lines([segment(start - 14, 8, start - 4, 8)], { stroke, 'stroke-width': 3 }),
      text(kind, [start, FONT_SIZE], { size: FONT_SIZE }),
    ];
  });
  return { height: LINE_HEIGHT, content };
}

/** The mass error of each ion; a dot's area grows with the peak's height. */
function drawErrorPanel({ peaks, tolerance, toleranceUnit }: SpectrumPlot, x: Scale): Block {
  const [top, bottom] = ERROR_PANEL;
  const y = scaleLinear([-tolerance, tolerance], [bottom - 5, top + 5]).clamp(true);
  const ticks = [-tolerance, 0, tolerance].map((value) => ({
    position: y(value),
    label: String(value).replace('-', '−'),
  }));
  const basePeak = max(peaks, (peak) => peak.intensity) || 1;
  const dots = peaks.map(({ mz, intensity, ion }) => {
    if (!ion || ion.role === 'isotope') return undefined;
    const radius = 1.6 + 2.6 * Math.sqrt(intensity / basePeak);
    const error = `${typesetNumber(ion.error, tolerance < 2 ? 4 : 1)} ${toleranceUnit}`;
    const tooltip = `${ion.label} at ${mz.toFixed(4)}, ${error}`;
    return dot([x(mz), y(ion.error)], radius, ION_COLOURS[ion.kind], tooltip);
  });
  return {
    height: bottom + BOTTOM_AXIS_HEIGHT,
    content: [
      lines([segment(PLOT[0], y(0), PLOT[1], y(0))], { stroke: FAINT }),
      dots,
      leftAxis(ticks, `Error (${toleranceUnit})`, PLOT[0], ERROR_PANEL),
      bottomAxis(ticksOf(x, 10), 'm/z', bottom, PLOT),
    ],
  };
}

/** The sequence with its cleavages, the labelled peaks, and their mass errors. */
export function drawAnnotatedSpectrum(plot: SpectrumPlot): Figure {
  const { peaks } = plot;
  // A protein's fragments are crowded and their names long.
  const isProtein = plot.chains.some(({ sequence }) => sequence.length > LONGEST_PEPTIDE);
  const peakPanel = drawPeakPanel(peaks, PLOT, isProtein);
  const page = stack([
    drawCaption(plot.caption ?? ''),
    drawSequenceMap(plot.chains, [MARGIN, WIDTH - MARGIN]),
    drawLegend(plot),
    peakPanel,
    drawErrorPanel(plot, peakPanel.x),
  ]);
  return composeFigure({
    ...page,
    name: 'Annotated spectrum',
    title: plot.title,
    width: WIDTH,
    table: {
      columns: ['m/z', 'intensity', 'ion', `error (${plot.toleranceUnit})`],
      rows: peaks.map(({ mz, intensity, ion }) => [
        mz,
        intensity,
        ion?.label ?? '',
        ion?.error ?? '',
      ]),
    },
  });
}
