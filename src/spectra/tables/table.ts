import { pipeline } from 'node:stream';
import { CsvError, parse, type Info } from 'csv-parse';
import { parse as parseSync } from 'csv-parse/sync';
import { SpectrumFileError } from '../spectrum.js';
import type { TextStream } from '../text/text-file.js';

/** For each field, the headings that may hold it, best first, as `plainHeading` writes them. */
export type Headings<Field extends string> = Record<Field, readonly string[]>;

export interface TableRow<Field extends string> {
  line: number;
  /** Empty if the table has no such column. */
  get(field: Field): string;
}

export interface TableLayout {
  delimiter: string;
  line: number;
  headings: string[];
}

const DELIMITERS = ['\t', ',', ';', '|', ' '];
const LINE_ENDS = ['\r\n', '\n', '\r'];
const MAX_LINES_ABOVE_HEADINGS = 50;
const MAX_ROW_LENGTH = 4_000_000;
const LENIENT = { relax_quotes: true, relax_column_count: true };

function plainHeading(heading: string): string {
  return heading.toLowerCase().replace(/[^a-z0-9]/g, '');
}

/** Finds the first line that has a heading from each of the lists, and its delimiter. */
export function findLayout(
  head: string,
  required: readonly (readonly string[])[],
): TableLayout | undefined {
  for (const [at, text] of head.split(/\r\n?|\n/, MAX_LINES_ABOVE_HEADINGS).entries()) {
    for (const delimiter of DELIMITERS) {
      const [cells = []] = parseSync(text, { ...LENIENT, delimiter, quote: false });
      const headings = cells.map(plainHeading);
      if (required.every((names) => names.some((name) => headings.includes(name)))) {
        return { delimiter, line: at + 1, headings };
      }
    }
  }
  return undefined;
}

/** The rows under the headings, without blank ones and without repeats of the headings. */
export async function* readRows<Field extends string>(
  { chunks }: TextStream,
  layout: TableLayout,
  headings: Headings<Field>,
): AsyncGenerator<TableRow<Field>> {
  const columns = new Map(
    Object.entries<readonly string[]>(headings).map(([field, names]) => [
      field,
      names.map((name) => layout.headings.indexOf(name)).filter((column) => column !== -1),
    ]),
  );
  const parser = parse({
    ...LENIENT,
    delimiter: layout.delimiter,
    record_delimiter: LINE_ENDS,
    from_line: layout.line + 1,
    skip_records_with_empty_values: true,
    max_record_size: MAX_ROW_LENGTH,
    info: true,
  });
  // A pipeline's error also ends the iteration of its last stream, which reports it.
  const rows: AsyncIterable<{ record: string[]; info: Info }> = pipeline(chunks, parser, () => {});
  try {
    for await (const { record, info } of rows) {
      if (record.every((cell, column) => plainHeading(cell) === layout.headings[column])) continue;
      const cellsOf = (field: Field) => columns.get(field)?.map((column) => record[column]?.trim());
      yield { line: info.lines, get: (field) => cellsOf(field)?.find(Boolean) ?? '' };
    }
  } catch (error) {
    throw error instanceof CsvError
      ? new SpectrumFileError(error.message, { cause: error })
      : error;
  }
}
