import manifest from '../package.json' with { type: 'json' };
import { HOSTS } from '../src/cli/hosts.js';
import { type Files, render } from './templates.js';

const EXAMPLE = { command: '/path/to/node', args: ['/path/to/massaction/dist/massaction.js'] };

/** How hosts and registries start the server. */
export function emitHosts(): Files {
  const hosts = Object.entries(HOSTS).map(([name, host]) => ({
    ...host,
    name,
    snippet: host.write(EXAMPLE),
  }));
  return {
    'server.json': render('server.json', manifest),
    'docs/hosts.md': render('hosts.md', { hosts }),
  };
}
