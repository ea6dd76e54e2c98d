import type {
  EngineSummary,
  Potential,
  RunDetails,
  RunStatus,
} from '../../../generated/contracts/types.js';
import { validateRunDetails } from '../../../generated/contracts/validators/run-details.js';
import { isActive, type Job, JobError, readLogPage } from '../../jobs/index.js';
import { listFiles } from './files.js';
import { readSummary, type SummaryReading } from './summary.js';

const LOG_BYTES = 1024 * 1024;

/** A job as the reaction tools see it. All of it comes from the job's folder and output folder. */
export interface Run {
  job: Job;
  details: RunDetails;
  status: RunStatus;
  /** This run's own, and only once the engine has exited: `all` writes interim ones. */
  summary: EngineSummary;
  /** What is wrong with the summary, for a `summary_` status. */
  summaryFault?: string;
  files: Record<string, string>;
  stdout: string;
  stderr: string;
}

export async function readRun(job: Job): Promise<Run> {
  const { details } = job;
  if (!validateRunDetails(details)) {
    throw new JobError('damaged_job', `The request of job ${job.runId} cannot be read.`);
  }
  const [reading, files, stdout, stderr] = await Promise.all([
    hasSummary(job, details) ? readSummary(job, details.command) : undefined,
    isActive(job) ? {} : listFiles(job, details),
    readLogEnd(job, 'stdout'),
    readLogEnd(job, 'stderr'),
  ]);
  return {
    job,
    details,
    status: statusOf(job, reading),
    summary: reading?.status === 'ok' ? reading.summary : {},
    summaryFault: reading?.status === 'ok' ? undefined : reading?.fault,
    files,
    stdout,
    stderr,
  };
}

export async function readLogEnd(job: Job, stream: 'stdout' | 'stderr'): Promise<string> {
  return (await readLogPage(job, stream, -LOG_BYTES, LOG_BYTES)).text;
}

/** Stage tools compute energies into an output folder; the others are utilities. */
export function isStage({ potential }: RunDetails): boolean {
  return potential !== null;
}

/** Which model of an MLIP is the default depends on the engine's version, so it has the last word. */
export function potentialOf({ details: { potential }, summary }: Run): Potential | null {
  const isEngineModel =
    potential?.backend === summary.mlip_backend && potential?.backend !== 'custom';
  return (
    potential && { ...potential, method: (isEngineModel && summary.mlip_model) || potential.method }
  );
}

function hasSummary(job: Job, details: RunDetails): boolean {
  const reports = isStage(details) || details.command.always?.includes('--out-json') === true;
  return reports && job.state === 'exited' && !details.arguments.dry_run;
}

function statusOf({ state, exitCode }: Job, reading?: SummaryReading): RunStatus {
  if (state === 'queued' || state === 'running' || state === 'cancelled') return state;
  return state === 'exited' && exitCode === 0 ? (reading?.status ?? 'ok') : 'failed';
}
