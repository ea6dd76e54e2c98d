import { execFileSync } from 'node:child_process';
import { packageFile } from '../../src/package.js';

/** Tests spawn the bundle that users run, so it is built afresh before them. */
export function setup(): void {
  execFileSync('npm', ['run', '--silent', 'build'], { cwd: packageFile(), stdio: 'inherit' });
}
