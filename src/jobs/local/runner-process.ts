import { spawn } from 'node:child_process';
import { Socket } from 'node:net';

/**
 * Starts python/__main__.py in a session of its own. The child exits at once and leaves the work to
 * a fork, so the socket, not the child, tells how long that lives.
 */
export function startRunnerProcess(
  python: string,
  args: readonly string[],
  env: NodeJS.ProcessEnv,
  stderr: 'pipe' | 'ignore',
) {
  const child = spawn(python, args, {
    env,
    detached: true,
    stdio: ['ignore', 'ignore', stderr, 'pipe'],
  });
  // A failure of either also closes the socket, which is where the callers act.
  child.on('error', () => undefined);
  const link = child.stdio[3];
  if (!(link instanceof Socket)) throw new Error(`${python} could not be given a socket.`);
  link.on('error', () => undefined);
  return { child, link };
}
