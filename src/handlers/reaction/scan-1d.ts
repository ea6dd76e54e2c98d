import { describeRun } from '../../reaction/job-envelope.js';
import { runEngine } from '../../reaction/run-engine.js';
import type { Handler } from '../handler.js';

export const scan1D: Handler<'scan_1d'> = async (args, context) =>
  describeRun(await runEngine(args, context), context);
