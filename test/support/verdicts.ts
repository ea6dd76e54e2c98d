import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import type { ToolName } from '../../generated/contracts/contract.js';
import type { ReactionEnvelope, Verdict } from '../../generated/contracts/types.js';
import type { TestServer } from './server.js';

type Judged = Pick<ReactionEnvelope, 'verdict'>;

/** Writes an XYZ file from `element x y z` rows that are parted by semicolons. */
export function saveXyz({ cwd }: TestServer, name: string, rows: string): string {
  const lines = rows.split(';').map((row) => row.trim());
  writeFileSync(join(cwd, name), `${lines.length}\n\n${lines.join('\n')}\n`);
  return name;
}

export function expectVerdict({ verdict }: Judged, outcome: Verdict['outcome'], text?: RegExp) {
  expect(verdict?.outcome, verdict?.text).toBe(outcome);
  if (text) expect(verdict?.text).toMatch(text);
  expect(
    [verdict?.text, verdict?.numbers]
      .flat()
      .map((one) => JSON.stringify(one))
      .join(),
  ).not.toMatch(/MLIP|undefined|NaN/);
}

export function numbersOf({ verdict }: Judged): Record<string, number> {
  return Object.fromEntries(verdict?.numbers.map(({ name, value }) => [name, value]) ?? []);
}

/** Sends one of the verdict's calls as it is. The server must take it. */
export async function sendNext(server: TestServer, { verdict }: Judged, index = 0) {
  const call = verdict?.next[index];
  if (!call) throw new Error(`There is no call ${index} after: ${verdict?.text}`);
  const envelope = (await server.call(call.tool as ToolName, call.arguments)) as ReactionEnvelope;
  expect(envelope.run_id, envelope.error?.message).not.toBeNull();
  expect(envelope.exit_code, envelope.error?.message).not.toBe(2);
  return envelope;
}

export async function sendAllNext(server: TestServer, judged: Judged): Promise<ReactionEnvelope[]> {
  const answers: ReactionEnvelope[] = [];
  for (const index of judged.verdict?.next.keys() ?? []) {
    answers.push(await sendNext(server, judged, index));
  }
  return answers;
}
