import { describeRun } from '../../reaction/job-envelope.js';
import { readBondChanges } from '../../reaction/results/bond-changes.js';
import { runEngine } from '../../reaction/run-engine.js';
import type { Handler } from '../handler.js';

export const detectBondChanges: Handler<'detect_bond_changes'> = async (args, context) => {
  const run = await runEngine(args, context);
  return { ...(await describeRun(run, context)), data: await readBondChanges(run) };
};
