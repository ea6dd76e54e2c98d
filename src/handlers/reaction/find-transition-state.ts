import { describeRun } from '../../reaction/job-envelope.js';
import { runEngine } from '../../reaction/run-engine.js';
import type { Handler } from '../handler.js';

export const findTransitionState: Handler<'find_transition_state'> = async (args, context) =>
  describeRun(await runEngine(args, context), context);
