import { quoted, SpectrumQueue } from './spectrum-draft.js';
import type { LineParser } from './text/lines.js';
import { isPeakLine, labelUnlessNumeric, readPeakLine } from './text/peak-line.js';

/** A universal spectrum identifier (USI 1.0 §3.3) and the peptide that ends it. */
const USI = /mzspec:\S+?:(?:scan|index|nativeId):[^:\s]+(?::(.+))?/;
/** A row number before m/z and intensity, as in the examples of mzPAF. */
const NUMBERED_ROW = /^(\d+)[\s,;]+(?=\d+\.\d+[\s,;]+\d)/;

/** One spectrum as a column of m/z and one of intensity, under any heading. */
export class PeakListParser implements LineParser {
  readonly queue = new SpectrumQueue();
  private readonly draft = this.queue.begin(1);
  private numbered: boolean | undefined;

  line(text: string, start: number, end: number, lineNumber: number): void {
    const { draft } = this;
    const line = text.slice(start, end).replace(/"(?=[\d.])|(?<=\d)"/g, '');
    if (/^[\s,;]*$/.test(line)) return;
    if (isPeakLine(line, 0)) {
      const row = NUMBERED_ROW.exec(line);
      this.numbered ??= Number(row?.[1]) <= 1;
      const skipped = this.numbered ? (/^\d+[\s,;]+/.exec(line)?.[0].length ?? 0) : 0;
      readPeakLine(draft, line, skipped, line.length, lineNumber, labelUnlessNumeric);
    } else if (this.numbered === undefined) {
      const [usi, peptide] = USI.exec(line) ?? [];
      draft.spectrum.title ??= usi;
      draft.spectrum.peptide ??= peptide;
    } else if (!line.startsWith('#')) {
      draft.fail(`${quoted(line)} is not an m/z and an intensity`, lineNumber);
    }
  }

  end(): void {
    if (this.numbered === undefined) this.draft.fail('no line holds an m/z and an intensity', 1);
    this.queue.finish();
  }
}
