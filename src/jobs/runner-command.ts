import { packageFile } from '../package.js';

/** Numerical libraries read these when they are imported, and never again. */
export const THREAD_VARIABLES = [
  'OMP_NUM_THREADS',
  'MKL_NUM_THREADS',
  'OPENBLAS_NUM_THREADS',
  'VECLIB_MAXIMUM_THREADS',
];

/** The interpreter's arguments for python/__main__.py. */
export function runnerArguments(
  mode: 'local' | 'batch' | 'warm',
  jobsRoot: string,
  rest: readonly string[],
): string[] {
  // -P passes on to the engine's own workers, so a click.py in the user's folder shadows nothing.
  return ['-P', packageFile('python'), mode, jobsRoot, ...rest];
}
