import { describeRun } from '../../reaction/job-envelope.js';
import { runEngine } from '../../reaction/run-engine.js';
import type { Handler } from '../handler.js';

export const runSinglePointDft: Handler<'run_single_point_dft'> = async (args, context) =>
  describeRun(await runEngine(args, context), context);
