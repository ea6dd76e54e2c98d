import { join } from 'node:path';

/** Where `massaction setup` puts the engine. */
export function managedEngine(home: string) {
  const folder = join(home, 'engine');
  return {
    folder,
    python: join(folder, 'bin', 'python'),
    /** Written last, so an environment without it is unfinished and is not used. */
    receipt: join(folder, 'massaction-receipt.txt'),
    /** Written first. A folder with neither file is someone else's. */
    unfinished: join(folder, 'massaction-unfinished.txt'),
  };
}
