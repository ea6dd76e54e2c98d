import { JobError } from '../job-error.js';
import type { JobFolder } from '../job-folder.js';
import { runnerArguments } from '../runner-command.js';
import { startRunnerProcess } from './runner-process.js';

/** Starts a runner as a new process. Resolves once it holds the job. */
export function spawnRunner(
  python: string,
  env: NodeJS.ProcessEnv,
  folder: JobFolder,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const args = runnerArguments('local', folder.root, [folder.runId]);
    const { child, link } = startRunnerProcess(python, args, env, 'pipe');
    let complaints = '';
    const fail = (cause: string) =>
      reject(new JobError('submission_failed', `${python} could not start the job: ${cause}`));
    child.stderr?.setEncoding('utf8').on('data', (text: string) => (complaints += text));
    child.on('error', (error) => fail(error.message));
    child.on('close', (code) => fail(complaints.trim().split('\n').at(-1) || `exit code ${code}`));
    link.setEncoding('utf8').on('data', (text: string) => {
      if (text.includes(`held ${folder.runId}`)) {
        link.destroy();
        child.stderr?.destroy();
        child.unref();
        resolve();
      }
    });
  });
}
