import { expect, test } from 'vitest';
import { MassactionClient } from '../../generated/client.js';
import { type ServerOptions, startServer } from '../support/server.js';

// The tools of paftacular-mcp 2.0.1, in its order, and of pdb2reaction-mcp 0.4.16.
const PAFTACULAR = `get_capabilities parse_annotations resolve_annotation serialize_annotation
  build_annotation calculate_ion calculate_ions generate_fragments match_mz`.split(/\s+/);
const PDB2REACTION = `optimize_geometry find_transition_state run_irc compute_frequencies
  run_single_point scan_1d scan_2d scan_3d optimize_path search_paths run_full_pipeline
  run_single_point_dft extract_active_site add_element_info fix_altloc plot_trajectory
  plot_energy_diagram detect_bond_changes`.split(/\s+/);

test.each<[ServerOptions, string, string[]]>([
  [{}, 'massaction', [...PAFTACULAR, ...PDB2REACTION]],
  [{ args: ['--toolsets', 'mass'] }, 'massaction', PAFTACULAR],
  [{ env: { MASSACTION_TOOLSETS: 'reaction' } }, 'massaction', PDB2REACTION],
  [{ bin: 'paftacular-mcp' }, 'paftacular', PAFTACULAR],
  [{ bin: 'pdb2reaction-mcp' }, 'pdb2reaction', PDB2REACTION],
  [{ bin: 'p2r-mcp' }, 'pdb2reaction', PDB2REACTION],
])('%j serves its tools', async (options, serverName, expected) => {
  const { client } = await startServer(options);
  const names = (await client.listTools()).tools.map(({ name }) => name);
  const inherited = names.filter((name) => [...PAFTACULAR, ...PDB2REACTION].includes(name));
  expect(inherited).toEqual(expected);
  expect(client.getServerVersion()?.name).toBe(serverName);
});

test.each([
  ['calculate_iom', /Unknown tool "calculate_iom". Did you mean calculate_ion\?/],
  ['run_irc', /It is in the reaction toolset/],
  ['constructor', /Unknown tool/],
])('calling %s on the mass toolset is a protocol error', async (name, message) => {
  const { client } = await startServer({ bin: 'paftacular-mcp' });
  await expect(client.callTool({ name })).rejects.toMatchObject({
    code: -32602,
    message: expect.stringMatching(message),
  });
});

test('the typed client returns the envelope', async () => {
  const client = new MassactionClient((await startServer()).client);
  const { data } = await client.calculateIon({ request: { annotation: 'y3', analyte: 'PEPTIDE' } });
  // pyteomics 5.0.2: fast_mass('IDE', ion_type='y', charge=1).
  expect(data?.mz_th).toBeCloseTo(376.171441, 5);
});
