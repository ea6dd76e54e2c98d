import { describeRun } from '../../reaction/job-envelope.js';
import { runEngine } from '../../reaction/run-engine.js';
import type { Handler } from '../handler.js';

export const runFullPipeline: Handler<'run_full_pipeline'> = async (args, context) =>
  describeRun(await runEngine(args, context), context);
