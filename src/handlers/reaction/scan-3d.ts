import { describeRun } from '../../reaction/job-envelope.js';
import { runEngine } from '../../reaction/run-engine.js';
import type { Handler } from '../handler.js';

export const scan3D: Handler<'scan_3d'> = async (args, context) =>
  describeRun(await runEngine(args, context), context);
