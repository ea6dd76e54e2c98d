import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startServer } from '../support/server.js';

test('pings are answered while a reaction tool reads a large structure', async () => {
  const server = await startServer();
  const inspect = (name: string, side: number) => {
    const atoms = Array.from({ length: side ** 3 }, (_, index) => {
      const cell = [1, side, side ** 2].map((stride) => Math.floor(index / stride) % side);
      return `Ar ${cell.map((place) => (place * 4).toFixed(1)).join(' ')}`;
    });
    writeFileSync(join(server.cwd, name), `${atoms.length}\n\n${atoms.join('\n')}\n`);
    return server.call('inspect_structure', { input_pdb: name });
  };
  await inspect('small.xyz', 2);

  let isDone = false;
  const call = inspect('large.xyz', 60).finally(() => (isDone = true));
  const waitsMs: number[] = [];
  while (!isDone) {
    const since = performance.now();
    await server.client.ping();
    waitsMs.push(performance.now() - since);
  }
  expect((await call).status).toBe('ok');
  // On the server's own thread, one ping would wait for most of the call, on any machine.
  expect(Math.max(...waitsMs)).toBeLessThan(waitsMs.reduce((a, b) => a + b) / 4);
});
