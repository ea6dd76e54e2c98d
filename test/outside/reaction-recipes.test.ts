import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { startEngineServer } from '../support/engine.js';
import { outsideStructures } from '../support/outside-data.js';

// Expected values are from the bare pdb2reaction 0.6.0 CLI with tblite's own ASE calculator.
// The barriers of HCN and the aromatic Claisen agree with the xtb 6.7.1 program.
const server = await startEngineServer({ env: { MASSACTION_WAIT: '170' } });
const near = (value: number, tolerance: number) =>
  expect.closeTo(value, -Math.log10(2 * tolerance));
const hartree = (value: number) => near(value, 1e-5);
const kcal = (value: number) => near(value, 0.05);
const wavenumber = (value: number) => near(value, 3);

function frameOf(trajectory: string, number: number): string {
  const lines = readFileSync(outsideStructures(trajectory), 'utf8').split('\n');
  const length = Number(lines[0]) + 2;
  const path = join(server.cwd, `${trajectory.replaceAll(/\W/g, '_')}_${number}.xyz`);
  writeFileSync(path, `${lines.slice((number - 1) * length, number * length).join('\n')}\n`);
  return path;
}

const atomCount = (path: unknown) =>
  readFileSync(String(path), 'utf8').match(/^(?:ATOM|HETATM)/gm)?.length;
const hcn = { input_pdb: frameOf('xtb-rx/02_hcn.trj', 1), charge: 0 };
const hnc = frameOf('xtb-rx/02_hcn.trj', 3);
const ends = { reactant_pdb: hcn.input_pdb, product_pdb: hnc, max_nodes: 7, charge: 0 };
const claisen = {
  reactant_pdb: outsideStructures('claisen/aromatic_reac.xyz'),
  product_pdb: outsideStructures('claisen/aromatic_prod.xyz'),
};

describe('the stage tools give the numbers of the bare engine', () => {
  it('single point and optimisation', async () => {
    const point = await server.call('run_single_point', { ...hcn, do_hess: true });
    expect(point.summary.energy_au).toEqual(hartree(-5.501261));
    expect(readFileSync(String(point.files['hessian_npy']), 'latin1')).toContain("'shape': (9, 9)");
    const { summary } = await server.call('optimize_geometry', hcn);
    expect(summary).toMatchObject({ energy_hartree: hartree(-5.504066), n_opt_cycles: 9 });
  });

  it('saddle, frequencies, IRC and its profile', async () => {
    const ts_pdb = outsideStructures('baker-ts/01_hcn.xyz');
    const saddle = await server.call('find_transition_state', { ts_pdb, charge: 0 });
    expect(saddle.summary).toMatchObject({
      energy_hartree: hartree(-5.387373),
      imaginary_frequencies_cm: [wavenumber(-1424)],
      saddle_validation: 'first_order',
    });

    const geometry = saddle.files['final_geometry_xyz'];
    const modes = await server.call('compute_frequencies', { input_pdb: geometry, charge: 0 });
    expect(modes.summary).toMatchObject({
      frequencies_cm: [-1424.1, 2000.8, 2387.2].map(wavenumber),
      thermochemistry: {
        zpe_correction_ha: hartree(0.009997),
        sum_EE_and_thermal_free_energy_ha: hartree(-5.39835),
      },
    });

    const irc = await server.call('run_irc', { ts_pdb: geometry, charge: 0 });
    expect(irc.summary).toMatchObject({
      n_frames_total: 68,
      energy_first_hartree: hartree(-5.504023),
      energy_last_hartree: hartree(-5.472155),
      bond_changes: { formed: ['N2-H3'], broken: ['C1-H3'] },
    });

    const input_trj_xyz = irc.files['finished_irc_trj_xyz'];
    await server.call('plot_trajectory', { input_trj_xyz, output_png: 'irc.csv' });
    const rows = readFileSync(join(server.cwd, 'irc.csv'), 'utf8').trim().split('\n').slice(1);
    expect(rows).toHaveLength(68);
    expect(Math.max(...rows.map((row) => Number(row.split(',')[1])))).toEqual(hartree(-5.387373));
  });

  it('scans in one, two and three dimensions', async () => {
    const stages = { scan_lists: '[(1,3,1.30)]', additional_scan_stages: ['[(1,2,1.30)]'] };
    const line = await server.call('scan_1d', { ...hcn, ...stages, max_step_size: 0.1 });
    expect(line.summary.stages).toMatchObject([
      { n_steps: 2, final_energy_hartree: hartree(-5.474583) },
      { n_steps: 3, final_energy_hartree: hartree(-5.482522) },
    ]);

    const scan_lists = '[(1,2,1.0,1.2),(1,3,1.1,1.3)]';
    const plane = await server.call('scan_2d', { ...hcn, scan_lists, max_step_size: 0.1 });
    expect(plane.summary).toMatchObject({
      grid_shape: [3, 3],
      min_energy_hartree: hartree(-5.501577),
    });

    const cube = await server.call('scan_3d', {
      input_pdb: frameOf('xtb-rx/10_h2co.trj', 3),
      scan_lists: '[(1,2,1.15,1.25),(1,3,1.05,1.15),(1,4,1.05,1.15)]',
      charge: 0,
    });
    expect(cube.summary).toMatchObject({
      n_grid_points: 8,
      min_energy_hartree: hartree(-7.172496),
    });
  });

  it('paths', async () => {
    const { summary } = await server.call('optimize_path', ends);
    expect(summary).toMatchObject({
      n_images: 9,
      hei_index: 4,
      barrier_kcal: kcal(67.83),
      delta_kcal: kcal(20.02),
    });
    const search = await server.call('search_paths', { ...hcn, product_pdb: hnc, max_nodes: 7 });
    expect(search.summary.segments).toMatchObject([
      { barrier_kcal: kcal(71.67), delta_kcal: kcal(20.02) },
    ]);
  });

  it.each([
    ['HCN', ends, { barrier: 73.23, delta: 20.02, gibbs: 69.37, mode: -1424 }],
    ['the aromatic Claisen', claisen, { barrier: 29.09, delta: 17.3, gibbs: 29.8, mode: -453 }],
  ])('the pipeline on %s', async (_, input, expected) => {
    const call = { ...input, charge: 0, do_tsopt: true, do_thermo: true };
    const { summary } = await server.call('run_full_pipeline', call);
    expect(summary.post_segments).toMatchObject([
      {
        tsopt: { imaginary_frequencies_cm: [wavenumber(expected.mode)] },
        mlip: { barrier_kcal: kcal(expected.barrier), delta_kcal: kcal(expected.delta) },
        gibbs_mlip: { barrier_kcal: kcal(expected.gibbs) },
      },
    ]);
  });

  it("Hartree-Fock, as in Baker and Chan's table", async () => {
    const input_pdb = outsideStructures('hcn/hcn_ts_hf_321g.xyz');
    const call = { input_pdb, charge: 0, func_basis: 'hf/3-21g' };
    const { summary } = await server.call('run_single_point_dft', call);
    expect(summary.energy_hartree).toEqual(hartree(-92.24604));
  });
});

describe('the utilities give the results of the bare engine', () => {
  const complex = outsideStructures('p2r-smoke/r_complex.pdb');

  it('extraction', async () => {
    const { data, files } = await server.call('extract_active_site', {
      complex_pdb: complex,
      ligand_id: 'PRE',
      radius_angstrom: 2.6,
      ligand_charge: 'PRE:-2',
      output_pdb: 'pocket.pdb',
    });
    expect(data).toMatchObject({ n_atoms: 43, n_link_hydrogens: 1, total_charge: -1 });
    expect(atomCount(files['output_pdb'])).toBe(43);
  });

  it('chorismate mutase, reactant and product together', async () => {
    const { data, files } = await server.call('extract_active_site', {
      complex_pdb: outsideStructures('enzymes/chorismate_mutase/2_scan_reac.pdb'),
      product_pdb: outsideStructures('enzymes/chorismate_mutase/2_scan_prod.pdb'),
      ligand_id: '352',
      radius_angstrom: 2,
      exclude_backbone: true,
      include_waters: false,
      ligand_charge: 'PRE:-2',
      output_pdb: 'R.pdb',
      product_output_pdb: 'P.pdb',
    });
    expect(data).toMatchObject({ n_atoms: 97, n_link_hydrogens: 4, total_charge: 1 });
    expect(data?.residues).toContainEqual({ residue: 'PRE 352', atoms: '70-93' });
    expect(atomCount(files['product_output_pdb'])).toBe(97);
  });

  it('elements and alternate locations', async () => {
    await server.call('add_element_info', { input_pdb: complex, output_pdb: 'elements.pdb' });
    const text = readFileSync(join(server.cwd, 'elements.pdb'), 'utf8');
    const count = (element: string) =>
      text.match(new RegExp(`^[AH].{75} ${element}`, 'gm'))?.length;
    expect(['H', 'C', 'O', 'N'].map(count)).toEqual([59, 37, 16, 10]);

    const call = { input_pdb: outsideStructures('pdb-formats/1orc.pdb'), output_pdb: 'fixed.pdb' };
    expect(atomCount((await server.call('fix_altloc', call)).files['output_pdb'])).toBe(553);
  });

  it('bond changes', async () => {
    expect((await server.call('detect_bond_changes', claisen)).data).toEqual({
      formed: [
        { atoms: [2, 17], names: ['C2', 'C17'], reactant_angstrom: 2.88, product_angstrom: 1.54 },
      ],
      broken: [
        {
          atoms: [12, 14],
          names: ['C12', 'O14'],
          reactant_angstrom: 1.43,
          product_angstrom: 2.907,
        },
      ],
    });
  });
});
