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
