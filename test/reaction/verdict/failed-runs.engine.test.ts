import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { startOnStructures } from '../../support/structures.js';
import { expectVerdict, sendNext } from '../../support/verdicts.js';

const server = await startOnStructures({ args: ['--allow-code'] });
const hcn = { input_pdb: 'hcn.xyz', charge: 0 };

/** Options for GFN2-xTB that runs `statement` on its `count`th gradient. */
function breakingAt(count: number, statement: string): string[] {
  const file = join(server.cwd, `calculator_${statement.replaceAll(/\W/g, '')}.py`);
  const source = `
import itertools, os, signal
from tblite.ase import TBLite

calls = itertools.count(1)

class Breaking(TBLite):
    def calculate(self, *args, **options):
        if next(calls) >= ${count}:
            ${statement}
        super().calculate(*args, **options)

def get_calculator(charge, spin):
    return Breaking(method="GFN2-xTB", verbosity=0)
`;
  writeFileSync(file, source);
  return ['--calc-file', file];
}

describe('a run that the engine gives up has a failed verdict', () => {
  it.each([
    ['run_single_point', { ...hcn, charge: 1 }, 'inspect_structure'],
    ['optimize_geometry', { ...hcn, charge: 1 }, 'inspect_structure'],
    ['run_irc', { ts_pdb: 'hcn.xyz', charge: 0 }, 'find_transition_state'],
  ] as const)('%s %j, with a call to %s', async (tool, input, nextTool) => {
    const failed = await server.call(tool, input);
    expectVerdict(failed, 'failed');
    expect(failed.verdict).toMatchObject({ numbers: [], next: [{ tool: nextTool }] });
    await sendNext(server, failed);
  });

  it('after a bad option, with no report', async () => {
    const refused = await server.call('optimize_geometry', {
      ...hcn,
      extra_args: ['--no-such-option'],
    });
    expectVerdict(refused, 'failed', /--no-such-option/);
    expect([refused.exit_code, refused.files]).toEqual([2, {}]);
  });

  it('after an exception in the path of a pipeline, whose next call tells the cause', async () => {
    const extra_args = breakingAt(60, 'raise RuntimeError("the potential broke")');
    const ends = { reactant_pdb: 'hcn.xyz', product_pdb: 'hnc.xyz', charge: 0, max_nodes: 7 };
    const failed = await server.call('run_full_pipeline', { ...ends, extra_args });
    expectVerdict(failed, 'failed');
    expect((await sendNext(server, failed)).error?.message).toMatch(/the potential broke/);
  });

  it.each(['SIGINT', 'SIGTERM'])('after %s, with its last geometry', async (name) => {
    const extra_args = breakingAt(5, `os.kill(os.getpid(), signal.${name})`);
    const ended = await server.call('optimize_geometry', { ...hcn, extra_args });
    expectVerdict(ended, 'failed', /last geometry/);
    expect(ended.verdict?.next[0]?.arguments).toMatchObject({
      input_pdb: ended.files['last_geometry_xyz'],
    });
    expect(ended.files).toHaveProperty('report_html');
  });
});
