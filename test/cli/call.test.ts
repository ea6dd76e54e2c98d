import { describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { runBin } from '../support/shell.js';

const Y3 = '{"request": {"annotation": "y3", "analyte": "PEPTIDE"}}';

describe('massaction call', () => {
  test.each([
    ['an argument', [Y3], ''],
    ['standard input', ['-'], Y3],
  ])('takes its JSON from %s', async (_, args, stdin) => {
    const { stdout, exitCode } = await runBin(['call', 'calculate_ion', ...args], { stdin });
    // pyteomics 5.0.2: fast_mass('IDE', ion_type='y', charge=1).
    expect(JSON.parse(stdout).data.mz_th).toBeCloseTo(376.171441, 5);
    expect(exitCode).toBe(0);
  });

  test('prints the envelope of a failed call, and exits with 1', async () => {
    const { stdout, exitCode } = await runBin(['call', 'calculate_ion', Y3.replace('ana', 'an')]);
    expect(JSON.parse(stdout).error.message).toContain('Did you mean analyte?');
    expect(exitCode).toBe(1);
  });
});

test.each([
  [['call', 'calculate_iom'], /Did you mean calculate_ion/],
  [['call', 'calculate_ion', '{request'], /not JSON/],
  [['cal'], /unknown command 'cal'/],
  [['--toolsets', 'mas'], /The toolsets are mass and reaction/],
  [['--wait', 'soon'], /number of seconds/],
  [['--toolset', 'mass'], /Did you mean --toolsets/],
])('%j is a usage error', async (args, message) => {
  const stderr = expect.stringMatching(message);
  expect(await runBin(args)).toEqual({ exitCode: 2, stdout: '', stderr });
});

test.each(Object.keys(manifest.bin) as (keyof typeof manifest.bin)[])(
  '%s has --help and --version',
  async (bin) => {
    expect((await runBin(['--help'], { bin })).stdout).toContain('--toolsets');
    expect((await runBin(['--version'], { bin })).stdout).toContain(manifest.version);
  },
);
