import { groups, range } from 'd3-array';
import type { Interval } from '../drawing/axes.js';
import { stack, type Block } from '../drawing/block.js';
import { element, type Content } from '../drawing/markup.js';
import { INK, lines, MUTED, segment, type Point } from '../drawing/shapes.js';
import {
  LINE_HEIGHT_EM,
  MIDLINE_EM,
  paragraph,
  type Run,
  scriptedText,
  text,
  wrap,
} from '../drawing/text.js';
import { ION_COLOURS, type BackboneSeries, type PlottedChain } from './spectrum-plot.js';

interface MapStyle {
  cell: number;
  fontSize: number;
  /** The height that each ion series adds above or below the letters. */
  tier: number;
  numbered: boolean;
}

/** A peptide's marks carry the ions' names. A protein's rows are too tight, and carry positions. */
const PEPTIDE: MapStyle = { cell: 27, fontSize: 19, tier: 15, numbered: true };
const PROTEIN: MapStyle = { cell: 16, fontSize: 12, tier: 3, numbered: false };
const PROTEIN_ROW_LENGTH = 50;
const MODIFIED_FILL = '#ffe49c';
const ORDINAL_FONT_SIZE = 10.5;
const NOTE_FONT_SIZE = 11;
const ROW_GAP = 6;

const C_TERMINAL: readonly BackboneSeries[] = ['y', 'z', 'x'];
const N_TERMINAL: readonly BackboneSeries[] = ['b', 'c', 'a'];

function siteName({ sequence }: PlottedChain, position: number | undefined): string {
  if (position === undefined) return 'site unknown';
  if (position < 1) return 'N-term';
  return position > sequence.length ? 'C-term' : `${sequence[position - 1]}${position}`;
}

/** Names the modifications, which the letters only highlight. */
function modificationNote(chain: PlottedChain): string {
  const entries = groups(chain.modifications, ({ name }) => name).map(
    ([name, sites]) =>
      `${name}: ${sites.map(({ position }) => siteName(chain, position)).join(', ')}`,
  );
  return entries.join(' · ');
}

function drawNote(note: string, [left, right]: Interval): Block {
  const rows = wrap(note, NOTE_FONT_SIZE, right - left);
  const style = { size: NOTE_FONT_SIZE, anchor: 'middle', fill: MUTED } as const;
  return {
    height: rows.length * NOTE_FONT_SIZE * LINE_HEIGHT_EM + ROW_GAP,
    content: paragraph(rows, [(left + right) / 2, NOTE_FONT_SIZE], style),
  };
}

/** Residues `from` up to `to`, counted from 0, the first at `left`. */
function drawRow(chain: PlottedChain, [from, to]: Interval, left: number, style: MapStyle): Block {
  const { cell, fontSize, tier } = style;
  const { sequence, cleavages } = chain;
  const seen = (series: BackboneSeries) => cleavages.some((mark) => mark.series === series);
  const [above, below] = [C_TERMINAL.filter(seen), N_TERMINAL.filter(seen)];
  const half = fontSize * 0.7;
  const middle = above.length * tier + half;
  const edge = (bond: number) => left + (bond - from) * cell;

  const inRow = cleavages.filter(({ bond }) => bond > from && bond <= to);
  const bondsOf = (series: BackboneSeries) => [
    ...new Set(inRow.filter((mark) => mark.series === series).map(({ bond }) => bond)),
  ];
  // A flag points to the end that the fragment keeps: up and right for y, down and left for b.
  const drawSide = (side: readonly BackboneSeries[], direction: 1 | -1): Content =>
    side.map((series, level) => {
      const fill = ION_COLOURS[series];
      const y = middle + direction * (half + level * tier);
      // A stem stops short of the names of the tiers below its flag.
      const stemEnd = style.numbered ? middle + direction * half : y;
      const tip = (bond: number) => edge(bond) - direction * cell * 0.42;
      const stem = (bond: number) => segment(edge(bond), middle, edge(bond), stemEnd);
      const flag = (bond: number) => segment(edge(bond), y, tip(bond), y);
      const name = (bond: number) => {
        const ordinal = direction === 1 ? bond : sequence.length - bond;
        const runs: Run[] = [{ text: series }, { text: String(ordinal), shift: 'sub' }];
        const at: Point = [
          (edge(bond) + tip(bond)) / 2,
          direction === 1 ? y + ORDINAL_FONT_SIZE : y - 4.5,
        ];
        return scriptedText(runs, at, { size: ORDINAL_FONT_SIZE, fill });
      };
      const bonds = bondsOf(series);
      return [
        lines(bonds.map(stem), { stroke: INK, 'stroke-width': 0.8 }),
        lines(bonds.map(flag), { stroke: fill, 'stroke-width': 1.8 }),
        style.numbered ? bonds.map(name) : undefined,
      ];
    });

  const modified = new Set(
    chain.modifications.map(
      ({ position = NaN }) => Math.min(Math.max(position, 1), sequence.length) - 1,
    ),
  );
  const baseline = middle + fontSize * MIDLINE_EM;
  const letters = range(from, to).map((at) => {
    const cx = edge(at + 0.5);
    return [
      modified.has(at)
        ? element('circle', { cx, cy: middle, r: cell * 0.44, fill: MODIFIED_FILL })
        : undefined,
      text(sequence.charAt(at), [cx, baseline], { size: fontSize, anchor: 'middle' }),
    ];
  });
  const position = text(String(from + 1), [left - 6, baseline], {
    size: 10,
    anchor: 'end',
    fill: MUTED,
  });

  return {
    height: middle + half + below.length * tier + ROW_GAP,
    content: [
      letters,
      drawSide(above, -1),
      drawSide(below, 1),
      style.numbered ? undefined : position,
    ],
  };
}

/** Each chain's sequence, with a mark at every bond that a fragment shows to have broken. */
export function drawSequenceMap(chains: readonly PlottedChain[], span: Interval): Block {
  const [left, right] = span;
  const fits = chains.every(({ sequence }) => sequence.length * PEPTIDE.cell <= right - left);
  const style = fits ? PEPTIDE : PROTEIN;
  const blocks = chains.flatMap((chain, index) => {
    const { length } = chain.sequence;
    const rowLength = fits ? length : Math.min(length, PROTEIN_ROW_LENGTH);
    const start = (left + right - rowLength * style.cell) / 2;
    const rows = range(0, length, rowLength).map((from) =>
      drawRow(chain, [from, Math.min(from + rowLength, length)], start, style),
    );
    const heading = chains.length > 1 ? [drawNote(`Chain ${index + 1} (${index + 1}@)`, span)] : [];
    return [...heading, ...rows, drawNote(modificationNote(chain), span)];
  });
  return stack(blocks);
}
