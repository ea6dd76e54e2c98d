import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import {
  getDefaultEnvironment,
  StdioClientTransport,
} from '@modelcontextprotocol/sdk/client/stdio.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { afterAll, expect } from 'vitest';
import type { ToolOutputs } from '../../generated/contracts/types.js';
import manifest from '../../package.json' with { type: 'json' };
import type { CallOptions } from '../../src/client/tool-caller.js';
import { packageFile } from '../../src/package.js';
import { expectValidEnvelope } from './contract.js';
import { scratchFolder } from './scratch.js';

export interface ServerOptions {
  bin?: keyof typeof manifest.bin;
  args?: string[];
  /** The whole command line, in place of a bin of this checkout. */
  launch?: string[];
  /** Added to the bare environment that hosts give a server. */
  env?: Record<string, string>;
  /** A new scratch folder unless given. */
  cwd?: string;
}

export const binPath = (bin: keyof typeof manifest.bin = 'massaction'): string =>
  packageFile(manifest.bin[bin]);

/** A host's bare environment, with a state directory and a temporary folder of its own. */
export function bareEnvironment(extra: Record<string, string> = {}): Record<string, string> {
  const inherited = Object.entries(process.env).filter(([name]) => name.startsWith('OPENBLAS_'));
  return {
    ...getDefaultEnvironment(),
    ...(Object.fromEntries(inherited) as Record<string, string>),
    MASSACTION_HOME: join(scratchFolder(), 'home'),
    TMPDIR: scratchFolder(),
    ...extra,
  };
}

const clients: Client[] = [];
afterAll(() => Promise.all(clients.map((client) => client.close())));

export type TestServer = Awaited<ReturnType<typeof startServer>>;

/** Spawns the built server, with no engine, under the SDK's client. It ends with the test file. */
export async function startServer(options: ServerOptions = {}) {
  const { bin, args = [], cwd = scratchFolder() } = options;
  const env = bareEnvironment(options.env);
  const [command = '', ...rest] = options.launch ?? [process.execPath, binPath(bin), ...args];
  const transport = new StdioClientTransport({ command, args: rest, cwd, env });
  const client = new Client({ name: 'massaction-tests', version: manifest.version });
  clients.push(client);
  await client.connect(transport);

  /** Calls a tool with any arguments, and checks the result against the tool's contract. */
  async function callTool<Name extends keyof ToolOutputs>(
    name: Name,
    input: object = {},
    callOptions?: CallOptions,
  ) {
    const request = { name, arguments: { ...input } };
    const patience = { timeout: 3_600_000, ...callOptions };
    const result = (await client.callTool(request, undefined, patience)) as CallToolResult;
    const envelope = result.structuredContent as unknown as ToolOutputs[Name];
    expectValidEnvelope(name, envelope);
    expect(result.content[0]).toEqual({ type: 'text', text: JSON.stringify(envelope) });
    const images = result.content.filter((item) => item.type === 'image');
    return { envelope, isError: result.isError === true, images };
  }

  return {
    client,
    cwd,
    env,
    pid: Number(transport.pid),
    callTool,
    /** As `callTool`, for the envelope alone. */
    call: async <Name extends keyof ToolOutputs>(
      name: Name,
      input?: object,
      callOptions?: CallOptions,
    ) => (await callTool(name, input, callOptions)).envelope,
    close: () => client.close(),
  };
}
