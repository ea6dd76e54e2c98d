/**
 * A runner holds its job's FIFO open for as long as it lives. Unlike a process id, that cannot be
 * mistaken for something else after a reboot, and its end wakes every reader at once.
 */
import { closeSync, constants, openSync, readSync } from 'node:fs';
import { Socket } from 'node:net';

import { hasErrorCode, ignoreMissing } from '../../caught-error.js';
import type { JobFolder } from '../job-folder.js';

export function isHeld(folder: JobFolder): boolean {
  const reader = openIfHeld(folder);
  if (reader !== undefined) {
    closeSync(reader);
  }
  return reader !== undefined;
}

/** Resolves when the last holder lets go, after `limitMs`, or on the signal. */
export async function untilReleased(
  folder: JobFolder,
  limitMs: number,
  signal: AbortSignal | undefined,
): Promise<void> {
  const fd = openIfHeld(folder);
  if (fd === undefined) {
    return;
  }
  const reader = new Socket({ fd, readable: true, writable: false });
  const stop = () => reader.destroy();
  const timer = setTimeout(stop, limitMs);
  signal?.addEventListener('abort', stop);
  await new Promise((resolve) => reader.on('error', stop).on('close', resolve).resume());
  signal?.removeEventListener('abort', stop);
  clearTimeout(timer);
}

/** Keeps a job alive from this process while it changes hands. Returns the way to let go. */
export function hold(folder: JobFolder): () => void {
  const fd = openFifo(folder, constants.O_RDWR);
  return () => {
    if (fd !== undefined) {
      closeSync(fd);
    }
  };
}

function openIfHeld(folder: JobFolder): number | undefined {
  const reader = openFifo(folder, constants.O_RDONLY);
  if (reader === undefined) {
    return undefined;
  }
  try {
    // Nothing is ever written: a read finds the end of the file, or would block if there is a holder.
    readSync(reader, Buffer.alloc(1));
  } catch (error) {
    if (hasErrorCode(error, 'EAGAIN')) {
      return reader;
    }
  }
  closeSync(reader);
  return undefined;
}

function openFifo(folder: JobFolder, access: number): number | undefined {
  try {
    return openSync(folder.file('alive'), access | constants.O_NONBLOCK);
  } catch (error) {
    return ignoreMissing(error);
  }
}
