import { describe, expect, it } from 'vitest';
import { startOnStructures } from '../../support/structures.js';
import {
  expectVerdict,
  numbersOf,
  saveXyz,
  sendAllNext,
  sendNext,
} from '../../support/verdicts.js';

// HCN to HNC with the xtb 6.7.1 program: barrier 73.23, reaction energy 20.02 kcal/mol.
const server = await startOnStructures();
const ends = { reactant_pdb: 'hcn.xyz', product_pdb: 'hnc.xyz', charge: 0, max_nodes: 9 };
const whole = { ...ends, do_tsopt: true };
const kcal = (value: number) => expect.closeTo(value, 1);
const run = (input: object) => server.call('run_full_pipeline', input);

describe('a pipeline', () => {
  it('is no success without a saddle, and its next call verifies the barrier', async () => {
    const path = await run(ends);
    expectVerdict(path, 'partial', /^No saddle was searched for/);
    expect(Object.keys(numbersOf(path))).toEqual(['barrier estimate', 'reaction energy']);

    const verified = await sendNext(server, path);
    expectVerdict(verified, 'success', /^The barrier on GFN2-xTB is 73.2\d kcal\/mol/);
    expect(verified.verdict?.text).toMatch(
      /frame relaxes to the reactant.*forms H2-N3 and breaks C1-H2/,
    );
    expect(verified.verdict?.numbers[0]).toEqual({
      name: 'barrier',
      value: kcal(73.23),
      unit: 'kcal/mol',
      method: 'GFN2-xTB, optimised saddle and relaxed IRC end',
    });
  });

  it('does not pass the path off as the barrier when the saddle search fails', async () => {
    const capped = await run({ ...whole, tsopt_max_cycles: 2 });
    expect(capped).toMatchObject({
      exit_code: 0,
      summary: { rate_limiting_step: { method: 'MEP' } },
    });
    expectVerdict(capped, 'partial', /^The saddle search did not converge in 2 cycles/);
    expect(numbersOf(capped)).not.toHaveProperty('barrier');
    expectVerdict(await sendNext(server, capped), 'success');
  });

  it('is no success with an IRC cut off, though its ends relax well', async () => {
    const cut = await run({ ...whole, irc_max_cycles: 3 });
    expect(cut.summary.scientific_status).toBe('success');
    expectVerdict(cut, 'partial', /cut off/);
    expect(numbersOf(cut)).toMatchObject({ 'unverified barrier': kcal(73.23) });
    expectVerdict(await sendNext(server, cut), 'success');
  });

  it('says whose numbers are left when DFT fails', async () => {
    const failed = await run({ ...whole, do_dft: true, func_basis: 'hf/no-such-basis' });
    expectVerdict(failed, 'partial', /single points failed, so every number here is GFN2-xTB's/);
    expect(numbersOf(failed)).toMatchObject({ barrier: kcal(73.23) });
    expect((await sendNext(server, failed)).error?.message).toMatch(/basis/i);
  });

  it('withholds free energies that lack a mode, and its next calls get them', async () => {
    const thermal = await run({ ...whole, do_thermo: true });
    expectVerdict(thermal, 'success', /free-energy barrier, .* must not be quoted/);
    expect(numbersOf(thermal)).not.toHaveProperty('free-energy barrier');
    const states = await sendAllNext(server, thermal);
    expect(states.map(({ summary }) => summary)).toMatchObject([
      { n_modes: 4 },
      { n_modes: 4 },
      { n_modes: 3 },
    ]);
  });

  it('gives both barriers of a lone saddle', async () => {
    const lone = await run({ reactant_pdb: 'hcn-saddle-guess.xyz', charge: 0, do_tsopt: true });
    expectVerdict(lone, 'success', /No reactant was given/);
    expect(numbersOf(lone)).toMatchObject({
      'barrier from the lower end': kcal(73.23),
      'barrier from the higher end': kcal(53.21),
    });
  });

  it('names the level of each barrier of a bent molecule', async () => {
    const rows = 'O 0 0 0; C 1.33 0 0; H .68 .95 0; H 2.25 .58 0';
    const guess = { reactant_pdb: saveXyz(server, 'hydroxycarbene.xyz', rows), charge: 0 };
    const levels = { do_tsopt: true, do_thermo: true, do_dft: true, func_basis: 'hf/sto-3g' };
    const shift = await run({ ...guess, ...levels, extra_args: ['--freq-temperature', '350'] });
    expectVerdict(shift, 'success');
    const { mlip, gibbs_mlip, dft, gibbs_dft_mlip } = shift.summary.post_segments?.[0] ?? {};
    expect(shift.verdict?.numbers.filter(({ name }) => name.endsWith('higher end'))).toMatchObject([
      { value: kcal(Number(mlip?.barrier_kcal)), method: expect.stringMatching(/^GFN2-xTB, /) },
      {
        value: kcal(Number(gibbs_mlip?.barrier_kcal)),
        method: expect.stringMatching(/^GFN2-xTB with frequencies at 350 K/),
      },
      {
        value: kcal(Number(dft?.barrier_kcal)),
        method: expect.stringMatching(/^hf\/sto-3g single points/),
      },
      {
        value: kcal(Number(gibbs_dft_mlip?.barrier_kcal)),
        method: expect.stringMatching(/^hf.*frequencies/),
      },
    ]);
  });

  it('checks each of two steps, and their sum', async () => {
    const there = '[(2,3,1.0),(1,2,2.1)]';
    const back = '[(1,2,1.06),(2,3,2.15)]';
    const stages = { scan_lists: there, additional_scan_stages: [back] };
    const round = await run({ ...whole, product_pdb: undefined, ...stages });
    expectVerdict(round, 'success', /Step 1:.*Step 2:/);
    expect(numbersOf(round)).toMatchObject({
      'barrier, step 1': kcal(73.23),
      'barrier, step 2': kcal(53.21),
      'overall barrier': kcal(73.23),
      'overall reaction energy': kcal(0),
    });
  });
});
