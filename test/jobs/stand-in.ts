import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { type Job, type JobRequest, logPath, openJobs } from '../../src/jobs/index.js';
import type { JobSettings } from '../../src/jobs/settings.js';
import { packageFile } from '../../src/package.js';
import { enginePython } from '../support/engine.js';
import { abandonJobs, eventually } from '../support/processes.js';
import { scratchFolder } from '../support/scratch.js';

export const program = { python: enginePython, module: 'stand_in', preload: ['stand_in'] };

/** Says who it is and who its runner is, then waits to be ended. */
export const IDLE = 'print(os.getpid(), os.getppid()); time.sleep(600)';

export const stdoutOf = (job: Job): string =>
  existsSync(logPath(job, 'stdout')) ? readFileSync(logPath(job, 'stdout'), 'utf8') : '';

/** A job store with real runners, whose jobs are snippets of Python. */
export function standInJobs(overrides: Partial<JobSettings> = {}) {
  vi.stubEnv('PYTHONPATH', packageFile('test/fixtures/jobs'));
  const cwd = scratchFolder();
  const settings: JobSettings = {
    home: join(cwd, 'home'),
    executor: 'local',
    maxJobs: 2,
    slurm: { defaults: {}, memoryPerCpu: false },
    ...overrides,
  };
  const jobs = openJobs(settings);
  onTestFinished(() => abandonJobs(settings.home));

  const request = (code: string, extra: Partial<JobRequest> = {}): JobRequest => ({
    program,
    args: [code],
    cwd,
    outDir: null,
    load: 'serial',
    label: 'stand_in',
    key: code,
    details: {},
    ...extra,
  });
  const submit = async (code: string, extra?: Partial<JobRequest>, draft = jobs.draft()) => {
    await jobs.submit(draft, request(code, extra));
    return draft.runId;
  };
  const finish = (runId: string) => jobs.wait(runId, { waitSeconds: 120 });
  return {
    cwd,
    settings,
    jobs,
    request,
    submit,
    finish,
    run: async (code: string, extra?: Partial<JobRequest>) => finish(await submit(code, extra)),
    /** Waits for a job's first line of output, and returns the numbers in it. */
    firstLine: async (runId: string): Promise<number[]> => {
      const job = await jobs.read(runId);
      await eventually(() => stdoutOf(job)).toContain('\n');
      return stdoutOf(job).trim().split(' ').map(Number);
    },
  };
}
