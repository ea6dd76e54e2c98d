import { MgfParser } from './mgf.js';
import { MspParser } from './msp.js';
import { readMzSpecLibJson } from './mzspeclib/json-reader.js';
import { MzSpecLibParser } from './mzspeclib/text-reader.js';
import { PeakListParser } from './peak-list.js';
import { SpectrumError, SpectrumFileError, type Spectrum, type SpectrumEntry } from './spectrum.js';
import { LineSplitter, readLines, type LineParser } from './text/lines.js';
import { openText, type ReadOptions, type TextStream } from './text/text-file.js';

const SUPPORTED = 'MGF, mzML, MSP, mzSpecLib, a DIA library table or a list of peaks';
const PEAK_ROW = /^[ \t,;]*"?\d[\d.,eE+]*"?[ \t,;]+"?\d/m;

function lineParserFor(head: string): LineParser | undefined {
  if (/^[ \t]*<mzSpecLib/im.test(head)) return new MzSpecLibParser();
  if (/^[ \t]*BEGIN[ \t]+IONS/im.test(head)) return new MgfParser();
  if (/^[ \t]*Name[ \t]*:/im.test(head)) return new MspParser();
  return undefined;
}

/** The format is told by the content, so a name may have any extension. */
async function batchesOf(text: TextStream): Promise<AsyncIterable<SpectrumEntry[]>> {
  const { head } = text;
  if (/<(?:indexed)?mzML[\s>]/.test(head)) return (await import('./mzml/reader.js')).readMzml(text);
  const parser = lineParserFor(head);
  if (parser) return readLines(text, parser);
  if (/^\s*\{/.test(head)) return readMzSpecLibJson(text);
  if (head.trim() === '') throw new SpectrumFileError('the file is empty');
  if (head.includes('\0') || /^\s*</.test(head)) {
    throw new SpectrumFileError(
      `the file is not ${SUPPORTED}; msconvert makes mzML of vendor files and of mzXML`,
    );
  }
  const { findTransitionLayout, readTransitionList } = await import('./tables/transition-list.js');
  const layout = findTransitionLayout(head);
  if (layout) return readTransitionList(text, layout);
  if (PEAK_ROW.test(head)) return readLines(text, new PeakListParser());
  throw new SpectrumFileError(`the file is not ${SUPPORTED}`);
}

/**
 * Streams the spectra of a file, gzipped or not. One that cannot be read comes as a
 * `SpectrumError`, and the rest follow. A fault of the whole file throws `SpectrumFileError`.
 */
export async function* readSpectra(
  path: string,
  options: ReadOptions = {},
): AsyncGenerator<SpectrumEntry> {
  const text = await openText(path, options);
  try {
    for await (const batch of await batchesOf(text)) yield* batch;
  } finally {
    await text.close();
  }
}

/** Reads pasted text: a list of peaks, or one entry of an MGF, MSP or mzSpecLib file. */
export function parseSpectrum(text: string): Spectrum {
  const pasted = text.replace(/^\uFEFF/, '');
  const parser = lineParserFor(pasted) ?? new PeakListParser();
  const splitter = new LineSplitter(parser, pasted);
  splitter.write(pasted);
  splitter.end();
  const [entry, ...others] = parser.queue.take();
  if (entry instanceof SpectrumError) throw entry;
  if (entry && others.length === 0) return entry;
  throw new SpectrumFileError(`the text holds ${entry ? others.length + 1 : 0} spectra, not one`);
}
