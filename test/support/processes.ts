import { execFileSync } from 'node:child_process';
import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';

interface Process {
  pid: number;
  parent: number;
  leadsSession: boolean;
}

/** The living processes whose command line holds a text, such as a test's own state directory. */
export function processesNaming(text: string): Process[] {
  const table = execFileSync('ps', ['-Aww', '-o', 'pid=,ppid=,stat=,args='], { encoding: 'utf8' });
  return table
    .split('\n')
    .filter((line) => line.includes(text))
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state?.startsWith('Z'))
    .map(([pid, parent, state = '']) => ({
      pid: Number(pid),
      parent: Number(parent),
      leadsSession: state.includes('s'),
    }));
}

/** A process and all its descendants. */
export function treeOf(root: number, all = processesNaming('')): number[] {
  const children = all.filter(({ parent }) => parent === root);
  return [root, ...children.flatMap(({ pid }) => treeOf(pid, all))];
}

/** Ends whatever a test has left running: a runner stops when its folder goes. */
export function abandonJobs(home: string): void {
  if (existsSync(join(home, 'jobs'))) renameSync(join(home, 'jobs'), join(home, 'abandoned'));
}

/** Polls an expression with the patience that a busy machine needs. */
export const eventually = <T>(read: () => T, timeout = 60_000) =>
  expect.poll(read, { timeout, interval: 25 });
