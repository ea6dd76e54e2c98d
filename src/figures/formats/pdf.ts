import { buffer } from 'node:stream/consumers';
import PdfDocument from 'pdfkit';
import drawSvg from 'svg-to-pdfkit';
import { FONT_FILE } from '../drawing/font-file.js';
import type { Figure } from '../figure.js';

const POINTS_PER_PIXEL = 72 / 96;

/** One page of the figure's size: vector graphics, with the text as text in an embedded font. */
export function toPdf(figure: Figure): Promise<Uint8Array> {
  const document = new PdfDocument({
    size: [figure.width * POINTS_PER_PIXEL, figure.height * POINTS_PER_PIXEL],
    font: FONT_FILE,
    info: { Title: figure.name, Creator: 'massaction' },
  });
  drawSvg(document, figure.svg.source, 0, 0, { fontCallback: () => FONT_FILE });
  document.end();
  return buffer(document);
}
