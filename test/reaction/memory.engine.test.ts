import { copyFileSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import type { ReactionEnvelope } from '../../generated/contracts/types.js';
import { runBin } from '../support/shell.js';
import { startOnStructures } from '../support/structures.js';

const server = await startOnStructures();
const at = (name: string) => join(server.cwd, name);
const reuses = ({ argv }: ReactionEnvelope) => argv.includes('--read-hess');

describe('a Hessian', () => {
  let saddle: ReactionEnvelope;
  const call = { input_pdb: 'saddle.xyz', charge: 0 };

  beforeAll(async () => {
    saddle = await server.call('find_transition_state', {
      ts_pdb: 'hcn-saddle-guess.xyz',
      charge: 0,
    });
    copyFileSync(String(saddle.files['final_geometry_xyz']), at('saddle.xyz'));
  });

  it('is reused on the same system, says so, and changes no frequency', async () => {
    const reused = await server.call('compute_frequencies', { ...call, multiplicity: 1 });
    expect(reused.warnings).toEqual([expect.stringContaining(`Hessian of run ${saddle.run_id}`)]);
    expect(reused.stdout_tail).not.toContain('[hessian] Completed');

    const elsewhere = await startOnStructures();
    const fresh = await elsewhere.call('compute_frequencies', {
      ...call,
      input_pdb: at('saddle.xyz'),
    });
    expect(reuses(fresh)).toBe(false);
    const wavenumbers = fresh.summary.frequencies_cm?.map((value) => expect.closeTo(value, 0));
    expect(reused.summary.frequencies_cm).toEqual(wavenumbers);
  });

  it.each([
    ['run_irc', { max_cycles: 3 }],
    ['find_transition_state', {}],
    ['find_transition_state', { coord_type: 'tric' }],
    ['find_transition_state', { opt_mode: 'dimer' }],
  ] as const)('serves %s %j too', async (tool, more) => {
    const result = await server.call(tool, { ts_pdb: 'saddle.xyz', charge: 0, ...more });
    expect([result.status, reuses(result)]).toEqual(['ok', true]);
  });

  it.each([
    { charge: 2 },
    { multiplicity: 3 },
    { freeze_atoms: '1' },
    { backend: 'dft', func_basis: 'hf/sto-3g' },
    { extra_args: ['--deterministic'] },
    { input_pdb: 'moved.xyz' },
  ])('is not reused with %j', async (difference) => {
    const text = readFileSync(at('saddle.xyz'), 'utf8');
    writeFileSync(
      at('moved.xyz'),
      text.replace(/\d\s*$/, (digit) => `${(Number(digit) + 1) % 10}`),
    );
    const result = await server.call('compute_frequencies', { ...call, ...difference });
    expect([result.status, reuses(result)]).toEqual(['ok', false]);
  });

  it('is computed again when its file is damaged', async () => {
    const { run_id } = await server.call('compute_frequencies', call);
    truncateSync(`${server.env['MASSACTION_HOME']}/jobs/${run_id}/hessian.npy`, 300);
    const result = await server.call('compute_frequencies', call);
    expect([result.status, reuses(result)]).toEqual(['ok', false]);
  });

  it('is forgotten when its job is removed', async () => {
    const entries = () => readdirSync(`${server.env['MASSACTION_HOME']}/hessians`);
    expect(entries()).not.toEqual([]);
    await runBin(['jobs', 'remove', '--older-than', '0'], { env: server.env });
    expect(entries()).toEqual([]);
  });
});

describe('a cluster', () => {
  const cut = {
    ligand_id: 'FMT',
    ligand_charge: 'FMT:-1',
    radius_angstrom: 2.6,
    exclude_backbone: true,
  };
  const anion = { ligand_charge: 'FMT:-1' };

  it('is cut alike from reactant and product, and described', async () => {
    // The formate of the product is too far away to select the serine by itself.
    const moved = readFileSync(at('serine-formate.pdb'), 'utf8').replaceAll(
      /^(HETATM.{40})(.{8})/gm,
      (_, start: string, z: string) => start + (Number(z) + 4).toFixed(3).padStart(8),
    );
    writeFileSync(at('apart.pdb'), moved);
    const { data, files } = await server.call('extract_active_site', {
      ...cut,
      complex_pdb: 'apart.pdb',
      product_pdb: 'serine-formate.pdb',
      output_pdb: 'apart-pocket.pdb',
      product_output_pdb: 'new folder/pocket.pdb',
    });
    expect(data).toEqual({
      n_atoms: 10,
      n_link_hydrogens: 1,
      total_charge: -1,
      ligand_charges: { FMT: -1 },
      residues: [
        { residue: 'A:SER:2', atoms: '1-5' },
        { residue: 'A:FMT:4', atoms: '6-9' },
        { residue: 'L:LKH:1', atoms: '10' },
      ],
    });
    copyFileSync(String(files['product_output_pdb']), at('pocket.pdb'));
  });

  it('has its bonds named by residue', async () => {
    const scan_lists = '[(4,5,1.8),(5,7,1.0)]';
    const scan = await server.call('scan_1d', { input_pdb: 'pocket.pdb', scan_lists, ...anion });
    const product_pdb = scan.files['stage_01_result_xyz'];
    const { data } = await server.call('detect_bond_changes', {
      reactant_pdb: 'pocket.pdb',
      product_pdb,
    });
    expect(data?.broken).toEqual([
      {
        atoms: [4, 5],
        names: ['O4 (A:SER:2:OG)', 'H5 (A:SER:2:HG)'],
        reactant_angstrom: 0.959,
        product_angstrom: expect.closeTo(1.8, 0),
      },
    ]);
    expect(data?.formed.map(({ atoms }) => atoms)).toEqual([[5, 7]]);
  });

  describe.each(['cart', 'dlc', 'tric'])('optimised in %s coordinates', (coord_type) => {
    it('keeps its frozen atoms and its charge as an XYZ file, under any name', async () => {
      const first = { input_pdb: 'pocket.pdb', freeze_atoms: '6,9', max_cycles: 5, coord_type };
      const { files, summary } = await server.call('optimize_geometry', { ...first, ...anion });
      expect(summary.n_freeze_atoms).toBe(3);
      copyFileSync(String(files['final_geometry_xyz']), at('renamed.xyz'));

      const kept = await server.call('compute_frequencies', { input_pdb: 'renamed.xyz', ...anion });
      expect(kept.summary).toMatchObject({ n_freeze_atoms: 3, charge: -1 });
      expect(kept.warnings[0]).toMatch(/pocket\.pdb, so atoms 1,6,9 stay frozen/);
    });
  });

  it('keeps them where a tool takes no reference, and frees them when asked', async () => {
    const call = { input_pdb: 'renamed.xyz', charge: -1 };
    const point = await server.call('run_single_point', call);
    expect(point.argv.join(' ')).toContain('--freeze-atoms 1,6,9');
    const free = await server.call('compute_frequencies', { ...call, freeze_atoms: 'none' });
    expect(free.summary.n_freeze_atoms).toBe(0);
    expect(reuses(free)).toBe(false);
  });

  it('keeps them in a file that is XYZ only by its content, and the verdict counts them', async () => {
    copyFileSync(at('renamed.xyz'), at('geometry.txt'));
    const { verdict } = await server.call('optimize_geometry', {
      input_pdb: 'geometry.txt',
      thresh: 'gau_loose',
      ...anion,
    });
    expect(verdict?.text).toContain('3 atoms frozen');
  });

  it('is told as a PDB file that it leaves out atoms which were frozen', async () => {
    const call = { input_pdb: 'pocket.pdb', dry_run: true, ...anion };
    const { argv, warnings } = await server.call('compute_frequencies', call);
    expect(argv).not.toContain('--freeze-atoms');
    expect(warnings.join()).toContain('set freeze_atoms to "6,9"');
  });

  it('is refused as XYZ when earlier runs froze different atoms of it', async () => {
    const call = { input_pdb: 'renamed.xyz', charge: -1 };
    await server.call('compute_frequencies', { ...call, freeze_atoms: '2-3' });
    expect((await server.call('compute_frequencies', call)).error?.code).toBe(
      'frozen_atoms_unclear',
    );
  });

  it('keeps them when a pipeline cut it, numbered as in the cluster', async () => {
    const fresh = await startOnStructures();
    const { files } = await fresh.call('run_full_pipeline', {
      reactant_pdb: 'serine-formate.pdb',
      extract_ligand: 'FMT',
      exclude_backbone: true,
      scan_lists: '[(16,17,1.8),(17,25,1.0)]',
      freeze_atoms: '24',
      max_nodes: 3,
      max_cycles: 5,
      ...anion,
    });
    const image = join(
      String(files['model_serine_formate_pdb']),
      '../../path_opt/seg_001_mep/hei.xyz',
    );
    const modes = await fresh.call('compute_frequencies', { input_pdb: image, ...anion });
    expect(modes.warnings[0]).toContain('atoms 1,6 stay frozen');
    expect(modes.summary.n_freeze_atoms).toBe(2);
  });

  it('refuses to freeze an atom that it does not have', async () => {
    const call = { input_pdb: 'pocket.pdb', freeze_atoms: '8-11', ...anion };
    expect((await server.call('optimize_geometry', call)).error?.message).toMatch(
      /atom 11.*10 atoms/,
    );
  });
});

it('an XYZ file with no PDB behind it is told of the atoms that its run froze', async () => {
  const first = { input_pdb: 'hnc.xyz', charge: 0, freeze_atoms: '1,3' };
  const { files } = await server.call('optimize_geometry', first);
  const next = { input_pdb: files['final_geometry_xyz'], charge: 0 };
  const { summary, warnings } = await server.call('compute_frequencies', next);
  expect(summary.n_freeze_atoms).toBe(0);
  expect(warnings.join()).toContain('set freeze_atoms to "1,3"');
});
