import type { CompactTable, MassFault } from '../../../generated/contracts/types.js';
import { LIMITS, resultTooLarge } from './limits.js';

export type Cell = CompactTable['rows'][number][number];

/** Gathers the rows of the table format, and gives up as soon as they cannot fit a result. */
export class Table {
  private readonly rows: Cell[][] = [];
  private readonly notices = new Set<string>();
  private bytes = 0;

  /** Each row ends with its cells for the `optional` columns, which go if no row fills them. */
  constructor(
    private readonly columns: readonly string[],
    private readonly optional: readonly string[],
  ) {}

  add(row: Cell[], notices: readonly string[] = []): void {
    this.rows.push(row);
    for (const cell of row) {
      if (cell !== null) this.bytes += JSON.stringify(cell).length + ','.length;
    }
    for (const notice of notices) {
      if (!this.notices.has(notice)) this.bytes += notice.length;
      this.notices.add(notice);
    }
    if (this.bytes > LIMITS.result_bytes) throw resultTooLarge();
  }

  finish(): CompactTable {
    const names = [...this.columns, ...this.optional];
    const isUsed = names.map(
      (_, column) => column < this.columns.length || this.rows.some((row) => row[column] !== null),
    );
    const used = <Item>(cells: Item[]) => cells.filter((_, column) => isUsed[column]);
    return { columns: used(names), rows: this.rows.map(used), notices: [...this.notices] };
  }
}

export function errorCell({ code, message }: MassFault): string {
  return `${code}: ${message}`;
}
