import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import manifest from '../package.json' with { type: 'json' };

export const packageVersion = manifest.version;

/**
 * The absolute path of a file that ships with the package. Resolving by the package's own name
 * gives the same answer from the sources and from the bundle.
 */
export function packageFile(...segments: string[]): string {
  const manifestPath = createRequire(import.meta.url).resolve('massaction/package.json');
  return join(dirname(manifestPath), ...segments);
}
