import type { Progress, Trend } from '../../../generated/contracts/types.js';

/** Cycles without a new lowest force, by a tenth, after which an optimiser counts as stalled. */
const STALL_CYCLES = 100;
/** It counts as improving for this many. In between, the log does not tell. */
const IMPROVING_CYCLES = 20;
const TREND_CYCLES = 3;
const BETTER_SHARE = 0.9;

/** Lines that open a stage, and the lines that say where in it a scan or a pipeline stands. */
const STAGE = /^(?:={6} (?:\[.*?\] )?(.+?) ={6}|\s*# (IRC - \w+) #)$/;
const STEP =
  /^\[(?:(stage \d+)|stage|endpoint-opt|thermo|dft)\] ((?:d\d )?step \d+\/\d+|Optimizing '.*'|Segment .*)/;
const THRESHOLD = /^\s*max\(\|force\|\) <= ([\d.]+)/;
const ROW = /^ +\d+(?: +(?:-?\d+\.\d+\*?|nan\*?)){4}(?:(?: +(?:\d+\.\d+\*?|nan\*?)){2})? *$/;
const SCF_ROW = /^cycle= (\d+) E=/;

interface Row {
  cycle: number;
  maxForce: number;
}

type Position = Omit<Progress, 'elapsed_seconds'>;

/** Where the engine stands, from the end of its standard output. Forces are in hartree/bohr. */
export function parseProgress(log: string): Position {
  let stage = 'Setting up';
  let rows: Row[] = [];
  let threshold: number | null = null;
  let descends = true;
  for (const line of log.split('\n')) {
    const title = titleOf(line);
    if (title) {
      stage = title;
      rows = [];
      descends = !title.startsWith('IRC');
      threshold = descends ? threshold : null;
    }
    threshold = Number(THRESHOLD.exec(line)?.[1]) || threshold;
    const row = rowOf(line);
    if (!row) continue;
    // Each point of a scan starts counting again.
    if (row.cycle <= (rows.at(-1)?.cycle ?? -1)) rows = [];
    rows.push(row);
  }
  const last = rows.at(-1);
  const maxForce = last && Number.isFinite(last.maxForce) ? last.maxForce : null;
  return {
    stage,
    cycle: last?.cycle ?? null,
    max_force: maxForce,
    max_force_threshold: maxForce === null ? null : threshold,
    trend: descends && maxForce !== null ? trendOf(rows) : null,
  };
}

function titleOf(line: string): string | undefined {
  const [, title, branch] = STAGE.exec(line) ?? [];
  const [, scanStage, step] = STEP.exec(line) ?? [];
  if (step)
    return step.includes('step ') ? ['Scan', scanStage, step].filter(Boolean).join(' ') : step;
  return title ?? branch;
}

/** An optimiser's row has seven columns, with the force third; an IRC's has five, with it fourth. */
function rowOf(line: string): Row | undefined {
  const scfCycle = SCF_ROW.exec(line)?.[1];
  if (scfCycle) return { cycle: Number(scfCycle), maxForce: Number.NaN };
  if (!ROW.test(line)) return undefined;
  const columns = line.trim().split(/ +/).map(Number.parseFloat);
  return { cycle: columns[0] ?? 0, maxForce: columns[columns.length === 5 ? 3 : 2] ?? Number.NaN };
}

function trendOf(rows: readonly Row[]): Trend | null {
  if (rows.length < TREND_CYCLES) return null;
  const best = rows.reduce((lowest, row) =>
    row.maxForce < lowest.maxForce * BETTER_SHARE ? row : lowest,
  );
  const sinceBest = (rows.at(-1)?.cycle ?? 0) - best.cycle;
  if (sinceBest >= STALL_CYCLES) return 'stalled';
  return best !== rows[0] && sinceBest < IMPROVING_CYCLES ? 'improving' : null;
}
