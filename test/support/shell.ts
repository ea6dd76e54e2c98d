import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { scratchFolder } from './scratch.js';
import { bareEnvironment, binPath, type ServerOptions } from './server.js';

export interface ShellOptions extends Omit<ServerOptions, 'args'> {
  stdin?: string;
}

/** Runs a built bin to its end. */
export async function runBin(args: string[], options: ShellOptions = {}) {
  const { bin, env, cwd = scratchFolder(), stdin = '' } = options;
  const child = spawn(process.execPath, [binPath(bin), ...args], {
    cwd,
    env: bareEnvironment(env),
  });
  child.stdin.on('error', () => undefined).end(stdin);
  const [stdout, stderr, [exitCode]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  return { stdout, stderr, exitCode: exitCode as number | null };
}
