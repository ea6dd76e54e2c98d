import { execFileSync } from 'node:child_process';
import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';

interface Process {
  pid: number;
  parent: number;
}

/** The living processes whose command line holds a text, such as a test's own state directory. */
export function processesNaming(text: string): Process[] {
  const table = execFileSync('ps', ['-Aww', '-o', 'pid=,ppid=,stat=,args='], { encoding: 'utf8' });
  return table
    .split('\n')
    .filter((line) => line.includes(text))
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state?.startsWith('Z'))
    .map(([pid, parent]) => ({ pid: Number(pid), parent: Number(parent) }));
}

/** Ends whatever a test has left running: a runner stops when its folder goes. */
export function abandonJobs(home: string): void {
  if (existsSync(join(home, 'jobs'))) renameSync(join(home, 'jobs'), join(home, 'abandoned'));
}

/** Polls an expression with the patience that a busy machine needs. */
export const eventually = <T>(read: () => T, timeout = 60_000) =>
  expect.poll(read, { timeout, interval: 25 });
