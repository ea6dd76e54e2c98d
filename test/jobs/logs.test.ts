import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { logPath, readLogPage, readLogTail } from '../../src/jobs/index.js';
import { scratchFolder } from '../support/scratch.js';

function jobWithLog(text: string) {
  const job = { folder: scratchFolder() };
  writeFileSync(logPath(job, 'stdout'), text);
  return job;
}

const lines = Array.from({ length: 5000 }, (_, index) => `bond ${index}: 1.54 Å`);
const log = `${lines.join('\n')}\n`;

test('the tail is the last 60 lines, and 12,000 characters at most', async () => {
  expect(await readLogTail(jobWithLog(log), 'stdout')).toBe(lines.slice(-60).join('\n'));
  expect(await readLogTail(jobWithLog('Å'.repeat(50_000)), 'stdout')).toBe('Å'.repeat(12_000));
  expect(await readLogTail(jobWithLog(log), 'stderr')).toBe('');
});

test('pages join up to the whole log', async () => {
  const job = jobWithLog(log);
  let page = await readLogPage(job, 'stdout', 0);
  let text = page.text;
  while (page.next_offset_bytes < page.size_bytes) {
    page = await readLogPage(job, 'stdout', page.next_offset_bytes);
    text += page.text;
  }
  expect(text).toBe(log);
});

test('an offset may count from the end, or lie beyond it', async () => {
  const job = jobWithLog('one\ntwo\n');
  expect(await readLogPage(job, 'stdout', -4)).toMatchObject({ text: 'two\n', offset_bytes: 4 });
  expect(await readLogPage(job, 'stdout', 99)).toMatchObject({ text: '', next_offset_bytes: 8 });
});
