import { execFile } from 'node:child_process';
import { hasErrorCode } from '../../caught-error.js';

const TIMEOUT_MS = 40_000;
const MOST_OUTPUT_BYTES = 64 * 1024 ** 2;

/** Variables that describe the allocation in which this server may itself be running. */
const JOB_SCOPED = /^SLURM_(?!CONF$|CONF_SERVER$|CLUSTERS$|JWT$)|^SLURMD_|^CUDA_VISIBLE_DEVICES$/;
/** Personal defaults that would hide jobs from a query, multiply a job or block its submission. */
const DISRUPTIVE = /^(?:SQUEUE|SCANCEL|SACCT)_|^SBATCH_(?:ARRAY_INX|WAIT|ERROR)$/;

export interface Reply {
  ok: boolean;
  stdout: string;
  /** Slurm's own words, or why the command did not run to its end. */
  complaint: string;
  timedOut: boolean;
}

export function askSlurm(
  command: 'sbatch' | 'squeue' | 'sacct' | 'scancel',
  args: readonly string[],
  input = '',
): Promise<Reply> {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !JOB_SCOPED.test(name) && !DISRUPTIVE.test(name),
    ),
  );
  // The queries have to go to the cluster that sbatch is told to use.
  env['SLURM_CLUSTERS'] = env['SBATCH_CLUSTERS'] ?? env['SLURM_CLUSTERS'];
  const options = { env, timeout: TIMEOUT_MS, maxBuffer: MOST_OUTPUT_BYTES };
  return new Promise((resolve) => {
    const child = execFile(command, args, options, (error, stdout, stderr) => {
      const complaint = hasErrorCode(error, 'ENOENT') ? `${command} is not on PATH` : stderr.trim();
      resolve({
        ok: error === null,
        stdout,
        complaint: complaint || `${command} gave no answer`,
        timedOut: Boolean(error?.signal),
      });
    });
    // A command that exits without reading its input is reported by its exit code.
    child.stdin?.on('error', () => undefined).end(input);
  });
}

/** Jobs are found by name, which is known before sbatch answers and, unlike an id, never recurs. */
export function jobName(runId: string): string {
  return `massaction-${runId}`;
}

export function ownJobsOnly(): string {
  return `--user=${process.getuid?.()}`;
}
