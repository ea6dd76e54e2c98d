import { cpSync } from 'node:fs';
import { packageFile } from '../../src/package.js';
import { startEngineServer } from './engine.js';
import { scratchFolder } from './scratch.js';
import type { ServerOptions, TestServer } from './server.js';

/** A scratch copy of the example structures. */
export function structuresFolder(): string {
  const folder = scratchFolder();
  cpSync(packageFile('examples', 'structures'), folder, { recursive: true });
  return folder;
}

/** An engine server in such a folder, whose calls wait until their jobs end. */
export function startOnStructures(options: ServerOptions = {}): Promise<TestServer> {
  // On a busy machine, OpenMP threads spend their time waiting for each other.
  const env = { MASSACTION_WAIT: '170', OMP_NUM_THREADS: '1', ...options.env };
  return startEngineServer({ cwd: structuresFolder(), ...options, env });
}
