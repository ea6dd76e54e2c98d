import { dirname } from 'node:path';

import type { JobList, ListedJob } from '../../generated/contracts/types.js';
import { rounded } from '../rounded.js';
import type { JobStore } from './job-store.js';
import { isActive, type Job } from './job.js';

/** The newest jobs in brief, and a message for each damaged job folder among them. */
export async function listRecentJobs(
  store: JobStore,
  limit: number,
  activeOnly: boolean,
): Promise<{ list: JobList; damaged: string[] }> {
  const list: JobList = { jobs: [], has_more: false };
  const damaged: string[] = [];
  for await (const job of store.list()) {
    if ('error' in job) {
      damaged.push(job.error.message);
    } else if (!activeOnly || isActive(job)) {
      list.has_more = list.jobs.length >= limit;
      if (list.has_more) break;
      list.jobs.push(inBrief(job));
    }
  }
  return { list, damaged: damaged.slice(0, limit) };
}

function inBrief(job: Job): ListedJob {
  const until = isActive(job) ? Date.now() : Date.parse(job.endedAt ?? '');
  const runMs = until - Date.parse(job.startedAt ?? '');
  const isStaging = job.outDir !== null && dirname(job.outDir) === job.folder;
  return {
    run_id: job.runId,
    tool: job.label,
    status: statusOf(job),
    submitted_at: job.submittedAt.replace(/\.\d+/, ''),
    run_seconds: Number.isNaN(runMs) ? null : Math.max(0, rounded(runMs / 1000, 1)),
    out_dir: isStaging ? null : job.outDir,
    reason: job.reason,
  };
}

function statusOf({ state, exitCode }: Job): ListedJob['status'] {
  if (state === 'queued' || state === 'running' || state === 'cancelled') return state;
  return exitCode === 0 ? 'ok' : 'failed';
}
