import type { ToolInputs, ToolOutputs } from '../../generated/contracts/types.js';

export interface CallOptions {
  signal?: AbortSignal;
  /** In milliseconds. The SDK's default is 60 s. */
  timeout?: number;
  onprogress?: (progress: { progress: number; message?: string }) => void;
}

/** The part of the MCP SDK's `Client` that is used. */
export interface Connection {
  callTool(
    request: { name: string; arguments: Record<string, unknown> },
    resultSchema: undefined,
    options?: CallOptions,
  ): Promise<Record<string, unknown>>;
}

export class ToolCaller {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Calls a tool and returns its envelope. A failed call returns one too, with `error` set. */
  async call<Name extends keyof ToolInputs>(
    name: Name,
    input: ToolInputs[Name],
    options?: CallOptions,
  ): Promise<ToolOutputs[Name]> {
    const request = { name, arguments: Object.fromEntries(Object.entries(input)) };
    const { structuredContent } = await this.#connection.callTool(request, undefined, options);
    if (!structuredContent) throw new Error(`${name} returned no envelope: is this massaction?`);
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the server's contract
    return structuredContent as ToolOutputs[Name];
  }
}
