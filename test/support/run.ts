import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** Runs a program in a folder and returns what it printed. It throws unless the exit code is 0. */
export async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  // `npm run` passes on its own configuration, which would point a nested npm at this checkout.
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('npm_'));
  const env = Object.fromEntries(inherited);
  const { stdout } = await promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 });
  return stdout;
}
