import type { JobDraft } from './draft.js';
import type { JobStore, WaitOptions } from './job-store.js';
import { isActive, type Job, type JobRequest } from './job.js';

/**
 * Hosts give up on a call after a minute or more, and report that as a cancellation. One that
 * comes sooner than this can only be the user's.
 */
const CANCEL_WINDOW_MS = 45_000;

/**
 * Submits a job and waits for it. The signal ends the job only in its first 45 seconds. After
 * that, or once this call has answered, a repeat of the call attaches to the same job.
 */
export async function runJob(
  store: JobStore,
  draft: JobDraft,
  request: JobRequest,
  options: WaitOptions,
): Promise<Job> {
  const { signal } = options;
  const calledAt = performance.now();
  const waitFor = (runId: string) =>
    store.wait(runId, {
      ...options,
      waitSeconds: options.waitSeconds - (performance.now() - calledAt) / 1000,
    });

  const fingerprint = draft.fingerprint(request);
  const earlier = await store.claims.holder(fingerprint, draft.runId);
  if (earlier !== undefined && !(await store.folderOf(earlier).isCancelRequested())) {
    return waitFor(earlier);
  }

  signal?.throwIfAborted();
  const cancel = () => unlessStorageFails(() => store.requestCancel(draft.runId, executor));
  const executor = store.executorFor(request);
  const admitRepeats = () => unlessStorageFails(() => store.claims.add(fingerprint, draft.runId));
  const detach = () => {
    signal?.removeEventListener('abort', cancel);
    admitRepeats();
  };
  signal?.addEventListener('abort', cancel);
  const window = setTimeout(detach, CANCEL_WINDOW_MS);
  try {
    await store.submit(draft, request);
    if (signal?.aborted && performance.now() - calledAt < CANCEL_WINDOW_MS) {
      // The first attempt may have come before there was anything to cancel.
      cancel();
    }
    if (draft.isNamed(request.outDir)) {
      // A second job could not have that folder, so there is nothing else a repeat could mean.
      admitRepeats();
    }
    const job = await waitFor(draft.runId);
    if (isActive(job) && !signal?.aborted) {
      detach();
    }
    return job;
  } finally {
    clearTimeout(window);
    signal?.removeEventListener('abort', cancel);
  }
}

/** These steps run from timers and listeners, where a throw would bring the server down. */
function unlessStorageFails(step: () => void): void {
  try {
    step();
  } catch (error) {
    process.emitWarning(error instanceof Error ? error : String(error));
  }
}
