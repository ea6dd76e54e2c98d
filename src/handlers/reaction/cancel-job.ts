import { openJobs } from '../../jobs/index.js';
import { toEnvelope } from '../../reaction/job-envelope.js';
import type { Handler } from '../handler.js';

export const cancelJob: Handler<'cancel_job'> = async ({ run_id }, context) =>
  toEnvelope(await openJobs(context.settings).cancel(run_id), context);
