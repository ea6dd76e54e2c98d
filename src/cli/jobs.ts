import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';

import { isActive, type Job, JobError, logPath, openJobs } from '../jobs/index.js';
import { ignoreMissing } from '../jobs/job-error.js';
import type { JobStore } from '../jobs/job-store.js';
import type { LogStream } from '../jobs/logs.js';
import { JobRemover } from '../jobs/removal.js';
import type { Settings } from '../settings.js';
import { printColumns } from './columns.js';

const DAY_MS = 86_400_000;

export interface RemoveFlags {
  olderThan?: number;
  outputs?: true;
}

export async function list(settings: Settings, limit: number): Promise<void> {
  const rows: string[][] = [];
  for await (const job of openJobs(settings).list()) {
    rows.push(
      'error' in job
        ? [job.runId, '', '', 'damaged']
        : [job.runId, job.submittedAt.replace(/\.\d+/, ''), job.label, stateOf(job), noteOn(job)],
    );
    if (rows.length === limit) {
      break;
    }
  }
  printColumns([['RUN ID', 'SUBMITTED', 'TOOL', 'STATE', 'OUTPUT OR REASON'], ...rows]);
}

export async function log(settings: Settings, runId: string, stream: LogStream): Promise<void> {
  const job = await openJobs(settings).read(runId);
  const file = await open(logPath(job, stream)).catch(ignoreMissing);
  if (file) {
    await pipeline(file.createReadStream(), process.stdout);
  }
}

export async function cancel(settings: Settings, runIds: string[]): Promise<void> {
  await forEachJob(runIds, async (runId) => stateOf(await openJobs(settings).cancel(runId)));
}

export async function remove(
  settings: Settings,
  named: string[],
  { olderThan, outputs }: RemoveFlags,
): Promise<void> {
  if (named.length === 0 && olderThan === undefined) {
    throw new Error('Name the jobs to remove, or give --older-than DAYS.');
  }
  const jobs = openJobs(settings);
  const old =
    olderThan === undefined ? [] : await endedBefore(jobs, Date.now() - olderThan * DAY_MS);
  const remover = await JobRemover.open(jobs);
  await remover.removeAbandonedDrafts();
  await forEachJob(new Set([...named, ...old]), async (runId) => {
    await remover.remove(runId, outputs ?? false);
    return 'removed';
  });
}

async function endedBefore(jobs: JobStore, timeMs: number): Promise<string[]> {
  const runIds: string[] = [];
  for await (const job of jobs.list()) {
    if (
      !('error' in job) &&
      !isActive(job) &&
      Date.parse(job.endedAt ?? job.submittedAt) < timeMs
    ) {
      runIds.push(job.runId);
    }
  }
  return runIds;
}

/** Prints what became of each job. One that fails does not stop the rest. */
async function forEachJob(runIds: Iterable<string>, act: (runId: string) => Promise<string>) {
  for (const runId of runIds) {
    try {
      process.stdout.write(`${runId}  ${await act(runId)}\n`);
    } catch (error) {
      if (!(error instanceof JobError)) {
        throw error;
      }
      process.stderr.write(`${error.message}\n`);
      process.exitCode = 1;
    }
  }
}

function stateOf({ state, exitCode }: Job): string {
  return state === 'exited' ? `exited ${exitCode}` : state;
}

function noteOn(job: Job): string {
  return (job.state === 'queued' ? job.reason : null) ?? job.outDir ?? '';
}
