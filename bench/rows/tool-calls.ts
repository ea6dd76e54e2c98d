import { pick } from '../answers.js';
import { type Sample, timed } from '../row.js';
import type { RpcClient } from '../rpc-client.js';

/** The path of the answer in an envelope, or a function that finds it. */
export type Reader = string | ((envelope: unknown) => unknown[]);

export function toolCall(server: RpcClient, tool: string, args: object, reader: Reader) {
  const read = typeof reader === 'string' ? (envelope: unknown) => pick(envelope, reader) : reader;
  return (): Promise<Sample> => timed(() => server.call(tool, args), read);
}
