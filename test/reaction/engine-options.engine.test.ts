import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { tools as listed } from '../../generated/contracts/catalogue.js';
import type { Contract, Schema } from '../../generated/contracts/contract.js';
import { tools } from '../../generated/registry.js';
import { findReservation } from '../../src/reaction/command/reserved-options.js';
import { enginePython } from '../support/engine.js';
import { scratchFolder } from '../support/scratch.js';

interface EngineOption {
  spellings: string[];
  negations: string[];
  kind: string;
  choices: string[];
}

const script = new URL('engine-options.py', import.meta.url).pathname;
const printed = execFileSync(enginePython, [script], { cwd: scratchFolder(), encoding: 'utf8' });
const engineOptions: Record<string, EngineOption[]> = JSON.parse(printed);

const contracts: Contract[] = await Promise.all(
  listed.map(async ({ wire }) => (await tools[wire.name]()).contract),
);
const engineTools = contracts.flatMap((contract) => {
  const command = contract.extensions['x-engine'];
  return command
    ? [{ ...contract, command, options: engineOptions[command.subcommand] ?? [] }]
    : [];
});

const declaredFlags = (schema: Schema): string[][] =>
  [schema['x-flag'], schema['x-flag-when']?.flag].filter((flag) => flag !== undefined);

/** Choices that are the server's own, or that only engine 0.6 has. */
const NOT_IN_EVERY_ENGINE = ['xtb', 'tf32'];
/** Files that the engine only reads, as data. */
const READ_ONLY = ['--ref-mode', '--ref-full-pdb'];

describe.each(engineTools)('$name against the installed engine', ({ input, command, options }) => {
  const properties = Object.entries(input.properties ?? {});
  const optionOf = (flag = '') => options.find(({ spellings }) => spellings.includes(flag));

  it('declares each flag with every alias, its kind and its choices', () => {
    for (const [name, schema] of properties) {
      for (const flag of declaredFlags(schema)) {
        const option = optionOf(flag[0]);
        expect(option, `${name}: ${flag[0]}`).toBeDefined();
        expect(flag, `aliases of ${name}`).toEqual(expect.arrayContaining(option?.spellings ?? []));
        const isToggle = option?.negations.includes(`--no-${flag[0]?.slice(2)}`);
        expect(isToggle, `${name} is a toggle`).toBe(schema.type === 'boolean');
        expect(option?.kind.startsWith('integer'), `${name} is whole`).toBe(
          schema.type === 'integer',
        );
        const choices = schema.enum?.filter(
          (choice) => !NOT_IN_EVERY_ENGINE.includes(String(choice)),
        );
        expect(option?.choices, name).toEqual(expect.arrayContaining(choices ?? []));
      }
    }
  });

  it('sends only options that exist', () => {
    const hessian = { read: ['--read-hess'], 'read-write': ['--read-hess', '--dump-hess'], no: [] };
    const sent = [...(command.always ?? []), ...hessian[command.hessian ?? 'no']];
    expect(options).not.toEqual([]);
    expect(sent.filter((token) => token.startsWith('-') && !optionOf(token))).toEqual([]);
  });

  it('lets no option that names a file through extra_args unexamined', () => {
    const typed = properties.flatMap(([, schema]) => declaredFlags(schema).flat());
    const open = options
      .filter(({ kind }) => /^(?:file|directory|path)$/.test(kind))
      .flatMap(({ spellings }) => spellings)
      .filter((name) => !typed.includes(name) && !READ_ONLY.includes(name))
      .filter((name) => !findReservation({ name, values: ['x'] }, false));
    expect(open).toEqual([]);
  });
});
