import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { check } from '../../codegen/check.js';
import { buildModel } from '../../codegen/model.js';
import { readSources, type SchemaDocument } from '../../codegen/sources.js';
import { packageFile } from '../../src/package.js';
import { run } from '../support/run.js';
import { scratchFolder } from '../support/scratch.js';

const sequence = { description: 'A peptide.', type: 'string' } as const;
const length = { description: 'Its residues.', type: 'integer' } as const;
const countResidues: SchemaDocument = {
  title: 'Count residues',
  description: 'Counts the residues of a peptide.',
  'x-toolset': 'mass',
  'x-annotations': {
    readOnlyHint: true,
    destructiveHint: false,
    idempotentHint: true,
    openWorldHint: false,
  },
  type: 'object',
  properties: {
    input: {
      type: 'object',
      properties: { sequence },
      required: ['sequence'],
      additionalProperties: false,
    },
    output: {
      allOf: [{ $ref: '../common/mass-envelope.json#/$defs/MassEnvelope' }],
      properties: {
        data: { type: ['object', 'null'], properties: { length }, required: ['length'] },
      },
    },
  },
  examples: [{ description: 'A tripeptide.', input: { sequence: 'PEK' } }],
};

const project = scratchFolder();

beforeAll(() => {
  const folders = ['browser', 'codegen', 'data', 'schemas', 'scripts', 'src'];
  const files = ['package.json', 'tsconfig.json', 'tsconfig.declarations.json'];
  for (const part of [...folders, ...files]) {
    cpSync(packageFile(part), join(project, part), { recursive: true });
  }
  symlinkSync(packageFile('node_modules'), join(project, 'node_modules'));
});

test('one schema file and one handler make a tool', async () => {
  const handler = join(project, 'src/handlers/mass/count-residues.ts');
  writeFileSync(join(project, 'schemas/tools/count_residues.json'), JSON.stringify(countResidues));
  await run(project, 'npm', 'run', 'generate');
  const stub = readFileSync(handler, 'utf8');
  const implement = (body: string) => writeFileSync(handler, stub.replace(/\(\) =>.*/s, body));

  implement('({ sequence }) => ({ length: sequence });');
  await expect(run(project, 'npm', 'run', 'typecheck')).rejects.toMatchObject({
    stdout: expect.stringContaining('count-residues.ts'),
  });

  implement('({ sequence }) => ({ length: sequence.length });');
  await run(project, 'npm', 'run', 'generate');
  await run(project, 'npm', 'run', 'build');
  const call = ['dist/massaction.js', 'call', 'count_residues', '{"sequence": "PEPTIDE"}'];
  const stdout = await run(project, process.execPath, ...call);
  expect(JSON.parse(stdout).data).toEqual({ length: 7 });
});

test.each([
  ['"description":"A peptide.",', '', /no description for input.sequence/],
  ['"description":"A peptide.",', '"description":"A peptide.","x-flg":"-s",', /unknown keyword/],
  [',"additionalProperties":false', '', /must refuse unknown keys/],
  ['"sequence":"PEK"', '"sequence":3', /must be string/],
  ['"x-toolset":"mass"', '"x-toolset":"mas"', /allowed values/],
])('a tool with %s changed to "%s" is refused', (before, after, reason) => {
  const document = JSON.parse(JSON.stringify(countResidues).replace(before, after));
  const sources = readSources().filter(({ folder }) => folder === 'common');
  sources.push({ path: 'tools/count.json', folder: 'tools', name: 'count', document });
  expect(() => check(sources, buildModel(sources))).toThrow(reason);
});
