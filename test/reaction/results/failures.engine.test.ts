import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import type { ReactionEnvelope } from '../../../generated/contracts/types.js';
import { startOnStructures } from '../../support/structures.js';

const server = await startOnStructures({ args: ['--allow-code'] });
const hcn = { input_pdb: 'hcn.xyz', charge: 0 };
const guess = { ts_pdb: 'hcn-saddle-guess.xyz', charge: 0 };
const ends = { reactant_pdb: 'hcn.xyz', product_pdb: 'hnc.xyz', max_nodes: 9, charge: 0 };
const downhill = { ...ends, reactant_pdb: 'hcn-saddle.xyz', preopt: false };
const scan = { ...hcn, scan_lists: '[(1,3,1.3)]' };

describe('a failed run names its cause', () => {
  it.each([
    ['run_single_point', { ...hcn, charge: 1 }, 'impossible_spin_state', /13/],
    ['run_single_point', { input_pdb: 'hcn.xyz' }, 'charge_required', /charge/],
    ['run_irc', { ts_pdb: 'hcn.xyz', charge: 0 }, 'not_a_saddle', /imaginary/],
    ['optimize_path', { ...downhill, max_cycles: 2 }, 'not_converged', /path/],
    ['optimize_geometry', { ...hcn, extra_args: ['--out-d', 'x'] }, 'unknown_option', /--out-d/],
  ] as const)('%s %j', async (tool, input, code, message) => {
    const { envelope, isError } = await server.callTool(tool, input);
    expect(isError).toBe(true);
    expect(envelope).toMatchObject({ status: 'failed', error: { code }, hint: expect.any(String) });
    expect(envelope.error?.message).toMatch(message);
  });

  it("keeps the engine's error envelope", async () => {
    const { summary } = await server.call('run_irc', { ts_pdb: 'hcn.xyz', charge: 0 });
    expect(summary.error_class_chain).toContain('Exception');
    expect(summary.error_label).toBe('IRC');
  });
});

describe('the next call of a failed run works as it is', () => {
  it.each([
    ['optimize_geometry', { ...hcn, max_cycles: 2 }, 'not_converged'],
    ['find_transition_state', { ...guess, max_cycles: 2 }, 'not_converged'],
    [
      'find_transition_state',
      { ...guess, hessian_calc_mode: 'Analytical' },
      'no_analytical_hessian',
    ],
    ['scan_1d', { ...scan, relax_max_cycles: 1 }, 'not_converged'],
    [
      'run_single_point_dft',
      { ...hcn, func_basis: 'hf/sto-3g', max_cycles: 2 },
      'scf_not_converged',
    ],
  ] as const)('%s %j', async (tool, input, code) => {
    const failed = await server.call(tool, input);
    expect(failed).toMatchObject({ exit_code: 1, error: { code }, verdict: { outcome: 'failed' } });
    const [next] = failed.verdict?.next ?? [];
    expect(next?.tool).toBe(tool);
    expect(await server.call(tool, next?.arguments)).toMatchObject({ status: 'ok' });
  });
});

describe('a reused output folder', () => {
  it('never passes an older run off as this one', async () => {
    const first = await server.call('run_single_point', {
      ...hcn,
      do_hess: true,
      out_dir: 'again',
    });
    expect(first.out_dir).toBe(join(server.cwd, 'again'));
    const refused = { ...hcn, out_dir: 'again', extra_args: ['--no-such-option'] };
    const second = await server.call('run_single_point', refused);
    expect(second).toMatchObject({ status: 'failed', exit_code: 2 });
    expect([second.summary, second.files]).toEqual([{}, {}]);
  });
});

describe('a calculator that raises', () => {
  it('is named as the cause, from inside a pipeline too, with any advice of its own', async () => {
    const source = `
from ase.calculators.calculator import Calculator

class Broken(Calculator):
    implemented_properties = ["energy", "forces"]
    def calculate(self, *args, **kwargs):
        raise ValueError("no licence; recover: renew it")

def get_calculator(**kwargs):
    return Broken()
`;
    writeFileSync(join(server.cwd, 'broken.py'), source);
    const call = { ...ends, extra_args: ['--calc-file', 'broken.py'] };
    const { error, hint } = await server.call('run_full_pipeline', call);
    expect(error?.message).toContain('ValueError: no licence');
    expect(hint).toBe('renew it');
  });
});

describe('a summary that is spoilt as the engine exits', () => {
  /** A calculator file that runs `statement` once the engine has written its summaries. */
  function spoiling(statement: string): Promise<ReactionEnvelope> {
    const source = `
import os, pathlib, click
from tblite.ase import TBLite

def spoil():
    summary, result = (pathlib.Path("out", name) for name in ("summary.json", "result.json"))
    ${statement}

def get_calculator(charge, spin):
    click.get_current_context().find_root().call_on_close(spoil)
    return TBLite(method="GFN2-xTB", verbosity=0)
`;
    const file = join(server.cwd, `spoil_${statement.length}.py`);
    writeFileSync(file, source);
    const call = { ...hcn, out_dir: 'out', extra_args: ['--calc-file', file] };
    return server.call('run_single_point', call);
  }

  it.each([
    ['summary_missing', 'summary.unlink()'],
    ['summary_run_mismatch', 'result.unlink()'],
    ['summary_run_mismatch', 'result.write_text(result.read_text().replace("sp", "opt"))'],
    ['summary_run_mismatch', `summary.write_text('{"run_id": "other"}')`],
    ['summary_parse_error', `summary.write_text('{"run_id": ')`],
  ])('is %s after %s', async (status, statement) => {
    const envelope = await spoiling(statement);
    expect(envelope).toMatchObject({ status, exit_code: 0, error: { code: status } });
    expect(envelope.summary).toEqual({});
  });
});
