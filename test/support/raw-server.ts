import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { scratchFolder } from './scratch.js';
import { bareEnvironment, binPath, type ServerOptions } from './server.js';

/** A server spoken to line by line, for what the SDK's client cannot send or do. */
export function spawnRawServer({ bin, args = [], env, cwd = scratchFolder() }: ServerOptions = {}) {
  const child = spawn(process.execPath, [binPath(bin), ...args], {
    cwd,
    env: bareEnvironment(env),
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  // The server may leave before it has read all that a test sends.
  child.stdin.on('error', () => undefined);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let lastId = 0;

  const send = (method: string, params?: unknown): void => {
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: ++lastId, method, params })}\n`);
  };
  const read = async () => JSON.parse((await lines.next()).value);
  return {
    child,
    send,
    read,
    request: (method: string, params?: unknown) => {
      send(method, params);
      return read();
    },
    exitCode: once(child, 'exit').then(([code]) => code as number | null),
    stderr: text(child.stderr),
  };
}
