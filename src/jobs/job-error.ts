type JobErrorCode =
  | 'unknown_job'
  | 'damaged_job'
  | 'out_dir_busy'
  | 'storage_failed'
  | 'submission_failed'
  | 'job_in_use';

export class JobError extends Error {
  constructor(
    readonly code: JobErrorCode,
    message: string,
  ) {
    super(message);
  }
}

export function hasErrorCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && 'code' in error && codes.includes(String(error.code));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For `.catch`: a file that is not there gives undefined. */
export function ignoreMissing(error: unknown): undefined {
  if (!hasErrorCode(error, 'ENOENT', 'ENOTDIR')) {
    throw error;
  }
  return undefined;
}
