import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished, test } from 'vitest';
import { tools } from '../../generated/contracts/catalogue.js';
import { packageFile } from '../../src/package.js';
import { enginePython } from '../support/engine.js';
import { run } from '../support/run.js';
import { scratchFolder } from '../support/scratch.js';
import { bareEnvironment, binPath } from '../support/server.js';

test.each(['mcp>=1.20,<2', 'mcp>=2,<3'])('the Python SDK (%s) optimises HCN', async (sdk) => {
  const folder = scratchFolder();
  cpSync(packageFile('examples/structures'), folder, { recursive: true });
  await run(folder, enginePython, '-m', 'venv', 'sdk');
  await run(folder, 'sdk/bin/pip', 'install', '--quiet', sdk);
  // The SDK passes on almost no variables, so the settings go into the command that it finds.
  const server = `"${process.execPath}" "${binPath('pdb2reaction-mcp')}"`;
  const settings = `--home home --python "${enginePython}" --backend xtb`;
  const script = `#!/bin/sh\nTMPDIR="${folder}" exec ${server} ${settings}\n`;
  writeFileSync(join(folder, 'pdb2reaction-mcp'), script, { mode: 0o755 });

  const client = ['sdk/bin/python', packageFile('test/install/python_client.py')];
  const printed = await run(folder, 'env', `PATH=${folder}:${process.env['PATH']}`, ...client);
  const { names, envelope } = JSON.parse(printed);
  expect(names).toContain('run_full_pipeline');
  expect(envelope.status).toBe('ok');
  // The pdb2reaction 0.6.0 command line, on GFN2-xTB.
  expect(envelope.summary.energy_hartree).toBeCloseTo(-5.504066, 5);
});

test('version 2 of the TypeScript client lists and calls', async () => {
  const client = new Client({ name: 'second-generation', version: '1' });
  onTestFinished(() => client.close());
  const launch = { command: process.execPath, args: [binPath()], env: bareEnvironment() };
  await client.connect(new StdioClientTransport(launch));
  expect((await client.listTools()).tools).toHaveLength(tools.length);

  const calculate = (request: object) =>
    client.callTool({ name: 'calculate_ion', arguments: { request } });
  // pyteomics 5.0.2: fast_mass('IDE', ion_type='y', charge=1).
  expect(await calculate({ annotation: 'y3', analyte: 'PEPTIDE' })).toMatchObject({
    structuredContent: { data: { mz_th: expect.closeTo(376.171441, 5) } },
  });
  expect(await calculate({})).toMatchObject({
    isError: true,
    structuredContent: { error: { code: 'invalid_arguments' } },
  });
});

test("the MCP Inspector's strict check finds nothing", async () => {
  const inspector = [
    '--yes',
    '--prefer-offline',
    '@modelcontextprotocol/inspector@2.19.0',
    '--cli',
  ];
  const check = [process.execPath, binPath(), '--method', 'tools/list', '--strict'];
  const printed = await run(scratchFolder(), 'npx', ...inspector, ...check);
  expect(JSON.parse(printed).tools).toHaveLength(tools.length);
});
