import { describeRun } from '../../reaction/job-envelope.js';
import { readActiveSite } from '../../reaction/results/active-site.js';
import { runEngine } from '../../reaction/run-engine.js';
import type { Handler } from '../handler.js';

export const extractActiveSite: Handler<'extract_active_site'> = async (args, context) => {
  const run = await runEngine(args, context);
  return { ...(await describeRun(run, context)), data: await readActiveSite(run) };
};
