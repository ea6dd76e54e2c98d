import { resolve } from 'node:path';
import { Command } from 'commander';
import { afterEach, expect, test, vi } from 'vitest';
import { addSettingOptions, settingsOf } from '../../src/cli/options.js';

afterEach(() => vi.unstubAllEnvs());

test.each<[Record<string, string>, string[], object]>([
  [{}, [], { waitSeconds: 45, allowCode: false, executor: 'local' }],
  [{ MASSACTION_WAIT: '5' }, [], { waitSeconds: 5 }],
  [{ MASSACTION_WAIT: '5' }, ['--wait', '7'], { waitSeconds: 7 }],
  [{ MASSACTION_WAIT: '' }, [], { waitSeconds: 45 }],
  [{ MASSACTION_ALLOW_CODE: '1' }, [], { allowCode: true }],
  [{ MASSACTION_ALLOW_CODE: '0' }, [], { allowCode: false }],
  [{ MASSACTION_ALLOW_CODE: 'false' }, [], { allowCode: false }],
  [{ MASSACTION_HOME: 'state' }, [], { home: resolve('state') }],
])('%j with %j', (env, args, settings) => {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const program = new Command();
  addSettingOptions(program, { toolsets: ['mass'] });
  expect(settingsOf(program.parse(args, { from: 'user' }))).toMatchObject(settings);
});
