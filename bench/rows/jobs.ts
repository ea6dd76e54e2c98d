import { pick } from '../answers.js';
import { saveMolecule } from '../inputs/molecules.js';
import type { Rig } from '../rig.js';
import { PACES, type Row } from '../row.js';
import { toolCall } from './tool-calls.js';

/** Returns the new job's `run_id`. */
async function submit(rig: Rig, tool: string, args: object): Promise<unknown> {
  const server = await rig.server('massaction with xTB');
  const input_pdb = await saveMolecule(rig, 'claisenReactant');
  return pick(await server.call(tool, { input_pdb, charge: 0, ...args }), 'run_id')[0];
}

function jobTool(
  tool: string,
  what: string,
  answer: string,
  args: (rig: Rig) => Promise<object>,
): Row {
  return {
    name: tool,
    work: `\`${tool}\`, ${what}`,
    pace: PACES.subsecond,
    async trial(rig) {
      const server = await rig.server('massaction with xTB');
      return { ours: toolCall(server, tool, await args(rig), answer) };
    },
  };
}

export const jobRows: Row[] = [
  jobTool('get_job', 'of a job that has ended', 'summary.energy_au', async (rig) => ({
    run_id: await submit(rig, 'run_single_point', {}),
  })),
  jobTool('list_jobs', 'of about ten', 'data.jobs.*.run_id', async (rig) => {
    await submit(rig, 'run_single_point', {});
    return {};
  }),
  jobTool('cancel_job', 'of a job that runs', 'status', async (rig) => ({
    run_id: await submit(rig, 'optimize_geometry', { thresh: 'never', wait_seconds: 0.3 }),
  })),
];
