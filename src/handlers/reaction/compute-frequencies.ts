import { describeRun } from '../../reaction/job-envelope.js';
import { runEngine } from '../../reaction/run-engine.js';
import type { Handler } from '../handler.js';

export const computeFrequencies: Handler<'compute_frequencies'> = async (args, context) =>
  describeRun(await runEngine(args, context), context);
