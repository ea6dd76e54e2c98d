import { open } from 'node:fs/promises';
import { join } from 'node:path';

import type { LogPage } from '../../generated/contracts/types.js';
import { ignoreMissing } from '../caught-error.js';

export type LogStream = 'stdout' | 'stderr';

const TAIL_LINES = 60;
const TAIL_CHARACTERS = 12_000;
const MOST_BYTES_PER_CHARACTER = 4;
const PAGE_BYTES = 6000;
const NEWLINE = 0x0a;

export function logPath(job: { folder: string }, stream: LogStream): string {
  return join(job.folder, `${stream}.log`);
}

export function readLogTail(job: { folder: string }, stream: LogStream): Promise<string> {
  return readTail(logPath(job, stream));
}

/** The last lines of a file, however large it is; empty if there is no such file. */
export async function readTail(path: string, lines = TAIL_LINES): Promise<string> {
  const length = TAIL_CHARACTERS * MOST_BYTES_PER_CHARACTER;
  const { bytes } = await readRange(path, -length, length);
  return bytes.toString().trimEnd().split('\n').slice(-lines).join('\n').slice(-TAIL_CHARACTERS);
}

/** A page ends with a whole line where it can. A negative offset counts from the end. */
export async function readLogPage(
  job: { folder: string },
  stream: LogStream,
  offsetBytes: number,
  limitBytes = PAGE_BYTES,
): Promise<LogPage> {
  const { bytes, start, size } = await readRange(logPath(job, stream), offsetBytes, limitBytes);
  const isLast = start + bytes.length >= size;
  const length = isLast ? bytes.length : bytes.lastIndexOf(NEWLINE) + 1 || bytes.length;
  return {
    text: bytes.toString('utf8', 0, length),
    offset_bytes: start,
    next_offset_bytes: start + length,
    size_bytes: size,
  };
}

async function readRange(path: string, offset: number, limit: number) {
  const file = await open(path).catch(ignoreMissing);
  if (!file) {
    return { bytes: Buffer.alloc(0), start: 0, size: 0 };
  }
  try {
    const { size } = await file.stat();
    const start = offset < 0 ? Math.max(0, size + offset) : Math.min(offset, size);
    const buffer = Buffer.alloc(Math.min(limit, size - start));
    const { bytesRead } = await file.read({ buffer, position: start });
    return { bytes: buffer.subarray(0, bytesRead), start, size };
  } finally {
    await file.close();
  }
}
