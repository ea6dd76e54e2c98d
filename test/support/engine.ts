import { type ServerOptions, startServer, type TestServer } from './server.js';

/** The interpreter of the engine under test. */
export const enginePython = process.env['MASSACTION_PYTHON'] ?? '';

/** A server that runs the real engine on GFN2-xTB, with a state directory of its own. */
export function startEngineServer(options: ServerOptions = {}): Promise<TestServer> {
  const env = { MASSACTION_PYTHON: enginePython, MASSACTION_BACKEND: 'xtb', ...options.env };
  return startServer({ ...options, env });
}
