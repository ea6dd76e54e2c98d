import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/**
 * The absolute path of a file that ships with the package. Resolving by the package's own name
 * gives the same answer from the sources and from the bundle.
 */
export function packageFile(...segments: string[]): string {
  const manifest = createRequire(import.meta.url).resolve('massaction/package.json');
  return join(dirname(manifest), ...segments);
}
