import { tools } from '../../generated/contracts/catalogue.js';
import type { ToolName } from '../../generated/contracts/contract.js';
import { once } from '../once.js';
import type { Settings } from '../settings.js';
import { callTool } from './pipeline.js';

export interface CallOrder {
  name: ToolName;
  raw: unknown;
  settings: Settings;
}

const REACTION_TOOLS = new Set(
  tools.filter(({ toolset }) => toolset === 'reaction').map(({ wire }) => wire.name),
);

const callThread = once(async () => {
  const { inThread } = await import('../worker-thread.js');
  return inThread<CallOrder, Awaited<ReturnType<typeof callTool>>>('call');
});

/**
 * `callTool` for a server. Reaction tools read whole proteins and long logs, so they run in a
 * thread and leave this one free to answer pings. Most mass calls are quicker than the way there.
 */
export const dispatch: typeof callTool = (name, raw, caller) =>
  REACTION_TOOLS.has(name)
    ? callThread().then((call) => call({ name, raw, settings: caller.settings }, caller))
    : callTool(name, raw, caller);
