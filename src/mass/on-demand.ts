/**
 * Large tables load on first use, yet calculations stay synchronous: one that needs a table not yet
 * in memory throws `TablePending`, and `withTables` loads the table and runs it again.
 */

/** A request to load a table, never a fault of the input: code that catches errors rethrows it. */
export class TablePending extends Error {
  override readonly name = 'TablePending';

  constructor(
    table: string,
    readonly load: () => Promise<void>,
  ) {
    super(
      `This calculation needs ${table}, which loads on first use. ` +
        'Run it inside withTables(), or await loadAllTables() first.',
    );
  }
}

export interface OnDemand<Table> {
  /** @throws TablePending until the table has been loaded. */
  get(): Table;
}

const loaders: (() => Promise<void>)[] = [];

export function onDemand<Table>(name: string, read: () => Promise<Table>): OnDemand<Table> {
  let table: Table | undefined;
  let reading: Promise<Table> | undefined;
  const load = async () => {
    reading ??= read();
    table = await reading;
  };
  loaders.push(load);
  return {
    get() {
      if (table === undefined) throw new TablePending(name, load);
      return table;
    },
  };
}

/** Runs `work`, which must be safe to repeat, loading each table that it turns out to need. */
export async function withTables<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  while (true) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof TablePending)) throw error;
      await error.load();
    }
  }
}

/** After this, no synchronous call throws `TablePending`. */
export async function loadAllTables(): Promise<void> {
  await Promise.all(loaders.map((load) => load()));
}
