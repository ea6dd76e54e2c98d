import { spawn } from 'node:child_process';

import { JobError } from '../job-error.js';
import type { JobFolder } from '../job-folder.js';
import { runnerArguments } from '../runner-command.js';

/** Starts a runner as a new process in its own session. Resolves once it holds the job. */
export function spawnRunner(
  python: string,
  env: NodeJS.ProcessEnv,
  folder: JobFolder,
): Promise<void> {
  const runner = spawn(python, runnerArguments('local', folder.root, [folder.runId]), {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  return new Promise((resolve, reject) => {
    let complaints = '';
    const fail = (cause: string) =>
      reject(new JobError('submission_failed', `${python} could not start the job: ${cause}`));
    runner.stderr.setEncoding('utf8').on('data', (text: string) => (complaints += text));
    runner.on('error', (error) => fail(error.message));
    runner.on('close', (code) => fail(complaints.trim().split('\n').at(-1) || `exit code ${code}`));
    runner.stdout.setEncoding('utf8').on('data', (text: string) => {
      if (text.includes(`held ${folder.runId}`)) {
        runner.stdout.destroy();
        runner.stderr.destroy();
        runner.unref();
        resolve();
      }
    });
  });
}
