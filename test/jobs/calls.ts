import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../../src/package.js';
import { eventually } from '../support/processes.js';
import type { TestServer } from '../support/server.js';

/** Writes a slightly bent C, H, N molecule with the hydrogen at a given height, in ångström. */
export function writeHcn(folder: string, name = 'hcn.xyz', hydrogenZ = -1.07): string {
  const path = join(folder, name);
  writeFileSync(path, `3\n\nC 0 0 0\nH 0.15 0 ${hydrogenZ}\nN 0 0 1.15\n`);
  return path;
}

/** An optimisation that hangs after a few cycles. The server has to allow code. */
export const endlessOptimisation = (folder: string) => ({
  input_pdb: writeHcn(folder),
  charge: 0,
  extra_args: ['--calc-file', packageFile('test/fixtures/jobs/hanging_calculator.py')],
  wait_seconds: 0,
});

export const look = (server: TestServer, run_id: string | null) =>
  server.call('get_job', { run_id, wait_seconds: 0 });

export const finish = (server: TestServer, run_id: string | null) =>
  server.call('get_job', { run_id, wait_seconds: 170 });

/** Starts an endless optimisation, and returns its run_id once it has made some cycles. */
export async function startEndless(server: TestServer, extra: object = {}) {
  const { run_id } = await server.call('optimize_geometry', {
    ...endlessOptimisation(server.cwd),
    ...extra,
  });
  await eventually(async () => (await look(server, run_id)).progress?.cycle ?? 0).toBeGreaterThan(
    1,
  );
  return String(run_id);
}
