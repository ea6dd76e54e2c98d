import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { spawnRawServer } from '../support/raw-server.js';
import { scratchFolder } from '../support/scratch.js';

describe('the process', () => {
  test('answers the requests that were piped in before stdin closed', async () => {
    const server = spawnRawServer();
    await server.request('tools/call', { name: 'get_capabilities' });
    server.send('tools/call', { name: 'get_capabilities' });
    server.child.stdin.end();
    expect((await server.read()).result.isError).toBe(false);
    expect(await server.exitCode).toBe(0);
    expect(await server.stderr).toBe('');
  });

  test.each(['SIGINT', 'SIGTERM', 'SIGHUP'] as const)('exits cleanly on %s', async (signal) => {
    const server = spawnRawServer();
    await server.request('ping');
    server.child.kill(signal);
    expect(await server.exitCode).toBe(0);
    expect(await server.stderr).toBe('');
  });

  test('exits cleanly when stdout is closed', async () => {
    const server = spawnRawServer();
    await server.request('ping');
    server.child.stdout.destroy();
    server.send('tools/list');
    expect(await server.exitCode).toBe(0);
    expect(await server.stderr).toBe('');
  });

  test('says why it leaves on a line over 10 MiB', async () => {
    const server = spawnRawServer();
    server.child.stdin.write('x'.repeat(11 * 2 ** 20));
    expect(await server.exitCode).toBe(1);
    expect(await server.stderr).toMatch(/exceeded maximum size of 10485760 bytes/);
  });

  test('reports a line that is not JSON on stderr, and goes on', async () => {
    const server = spawnRawServer();
    server.child.stdin.write('{oops\n');
    expect(await server.request('ping')).toEqual({ jsonrpc: '2.0', id: 1, result: {} });
    server.child.stdin.end();
    expect(await server.stderr).toMatch(/JSON/);
  });

  test('writes no file when a host only probes it', async () => {
    const folder = scratchFolder();
    const env = { HOME: folder, TMPDIR: folder, MASSACTION_HOME: join(folder, 'home') };
    const server = spawnRawServer({ cwd: folder, env });
    await server.request('tools/list');
    server.child.stdin.end();
    await server.exitCode;
    expect(readdirSync(folder)).toEqual([]);
  });
});

describe('requests that the SDK would refuse', () => {
  test.each([null, '{}'])('takes arguments of %j as none', async (raw) => {
    const params = { name: 'get_capabilities', arguments: raw };
    const { result } = await spawnRawServer().request('tools/call', params);
    expect(result.structuredContent.error).toBeNull();
  });

  test('answers a list of arguments with an envelope', async () => {
    const params = { name: 'get_capabilities', arguments: [1] };
    const { result } = await spawnRawServer().request('tools/call', params);
    expect(result.isError).toBe(true);
    expect(result.structuredContent.error.message).toContain('must be an object; got a list');
  });

  test('answers an unknown method with a protocol error', async () => {
    expect((await spawnRawServer().request('tools/dance')).error.code).toBe(-32601);
  });
});
