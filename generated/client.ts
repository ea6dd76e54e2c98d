// Generated from schemas/ by `npm run generate`. Do not edit.
import { type CallOptions, ToolCaller } from '../src/client/tool-caller.js';
import type * as types from './contracts/types.js';

export type * from './contracts/types.js';

/** One typed method a tool, over a connected MCP client. */
export class MassactionClient extends ToolCaller {
  /** Tells what the mass tools support. */
  getCapabilities(input: types.GetCapabilitiesInput, options?: CallOptions): Promise<types.GetCapabilitiesOutput> {
    return this.call('get_capabilities', input, options);
  }
}
