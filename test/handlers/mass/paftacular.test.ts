import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packageFile } from '../../../src/package.js';
import { startServer } from '../../support/server.js';

const server = await startServer({ bin: 'paftacular-mcp' });

const FREE_TEXT = ['package_version', 'message', 'notices', 'interpretation'];
const TOLERANCES: Record<string, number> = {
  mass_da: 1e-5,
  mz_th: 1e-5,
  delta_th: 1e-5,
  delta_ppm: 0.2,
};

function readCases(file: string) {
  const lines = readFileSync(packageFile('test/fixtures/paftacular', file), 'utf8').trim();
  return lines.split('\n').map((line, index) => ({ line: index + 1, ...JSON.parse(line) }));
}

/** The result without its free text, and with each number that is close enough made exact. */
function comparable(actual: unknown, expected: unknown, key = ''): unknown {
  if (typeof actual === 'number' && typeof expected === 'number') {
    return Math.abs(actual - expected) <= (TOLERANCES[key] ?? 0) ? expected : actual;
  }
  if (typeof actual !== 'object' || actual === null) return actual;
  const twin = (expected ?? {}) as Record<string, unknown>;
  if (Array.isArray(actual)) return actual.map((item, index) => comparable(item, twin[index]));
  return Object.fromEntries(
    Object.entries(actual)
      .filter(([name]) => !FREE_TEXT.includes(name))
      .map(([name, value]) => [name, comparable(value, twin[name], name)]),
  );
}

test.each(readCases('paftacular-calls.jsonl'))(
  '$tool answers call $line as paftacular 2.0.1 does',
  async ({ tool, arguments: input, is_error, expect: expected }) => {
    const { envelope, isError } = await server.callTool<'calculate_ion'>(tool, input);
    expect(isError).toBe(is_error);
    if (expected === null) expect(envelope.error?.code).toBe('invalid_arguments');
    else expect(comparable(envelope, expected)).toEqual(expected);
  },
);

test.each(readCases('masses.jsonl'))(
  '$annotation of $analyte',
  async ({ annotation, analyte, mz }) => {
    const { data } = await server.call('calculate_ion', { request: { annotation, analyte } });
    expect(Math.abs(Number(data?.mz_th) - mz)).toBeLessThan(1e-5);
  },
);
