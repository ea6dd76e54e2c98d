import { parseNumber } from './header-values.js';
import { SpectrumQueue } from './spectrum-draft.js';
import type { LineParser } from './text/lines.js';
import { addPeakFields, splitFields } from './text/peak-fields.js';
import { labelUnlessNumeric } from './text/peak-line.js';

/** A universal spectrum identifier and the peptide that ends it. */
const USI = /mzspec:\S+?:(?:scan|index|nativeId):[^:\s]+(?::(.+))?/;
const MZ_HEADING = /^(?:m\/?z|mass|observed m\/?z)\b/i;
const INTENSITY_HEADING = /^(?:rel(?:ative|\.)? ?)?(?:int|abund|height|count)/i;
const LABEL_HEADING = /^(?:label|annotation|ion$|mzpaf)/i;
/** Rules and fences of Markdown, and the rows of a spreadsheet that hold nothing. */
const DECORATION = /^(?:```|[-\s,;|:=]*$)/;
/** A spreadsheet's error values also start with #. */
const COMMENT = /^#(?!N\/A|[A-Z/0]+[!?])/;

interface Columns {
  mz: number;
  intensity: number;
  label: number;
}

function namedColumns(fields: readonly string[]): Columns | undefined {
  const find = (heading: RegExp) => fields.findIndex((field) => heading.test(field));
  const columns = { mz: find(MZ_HEADING), intensity: find(INTENSITY_HEADING) };
  if (columns.mz === -1 || columns.intensity === -1) return undefined;
  return { ...columns, label: find(LABEL_HEADING) };
}

/** With no headings the m/z comes first, unless the rows are numbered, as mzPAF's examples are. */
function usualColumns(fields: readonly string[]): Columns | undefined {
  const margin = fields.findIndex((field) => field !== '');
  const [first = '', second, third = ''] = fields.slice(margin);
  if (second === undefined || parseNumber(first) === undefined) return undefined;
  const mz = margin + (/^[01]$/.test(first) && /^\d/.test(third) ? 1 : 0);
  return { mz, intensity: mz + 1, label: mz + 2 };
}

/** One spectrum as a column of m/z and one of intensity, under any title. */
export class PeakListParser implements LineParser {
  readonly queue = new SpectrumQueue();
  private readonly draft = this.queue.begin(1);
  private columns: Columns | undefined;

  line(text: string, start: number, end: number, lineNumber: number): void {
    const { draft } = this;
    const line = text.slice(start, end).normalize('NFKC');
    if (DECORATION.test(line)) return;
    // A unit in a heading, as in `m/z (Th)`, is not a column of its own.
    const fields = splitFields(this.columns ? line : line.replace(/ [([][^)\]]{1,20}[)\]]/g, ''));
    this.columns ??= usualColumns(fields);
    if (!this.columns) {
      const [usi, peptide] = USI.exec(line) ?? [];
      draft.spectrum.title ??= usi;
      draft.spectrum.peptide ??= peptide;
      this.columns = COMMENT.test(line) ? undefined : namedColumns(fields);
    } else if (!COMMENT.test(line)) {
      const { mz, intensity, label } = this.columns;
      const peak = [fields[mz], fields[intensity], labelUnlessNumeric(fields[label] ?? '')];
      addPeakFields(draft, line, peak, lineNumber);
    }
  }

  end(): void {
    if (this.draft.spectrum.mz.length === 0) {
      this.draft.fail('no line holds an m/z and an intensity', 1);
    }
    this.queue.finish();
  }
}
