import type { PromptArguments } from '../../generated/contracts/arguments.js';
import type { ToolName } from '../../generated/contracts/contract.js';
import { prompts, tools } from '../../generated/registry.js';
import { acceptArguments } from '../arguments/accept.js';
import type { Context, Image, PromptBinding, Reply, ToolBinding } from '../handlers/handler.js';

/** What MCP or the shell brings to a call. */
export type Caller = Pick<Context, 'settings' | 'signal' | 'reportProgress'>;

/** The one way to a tool: repair, validate, call the handler, wrap the envelope. */
export async function callTool<Name extends ToolName>(
  name: Name,
  raw: unknown,
  caller: Caller,
): Promise<Reply & { images: Image[] }> {
  const { contract, toolset, handler }: ToolBinding<Name> = await tools[name]();
  const images: Image[] = [];
  const context: Context = { ...caller, contract, attachImage: (image) => images.push(image) };
  try {
    const args = acceptArguments(name, contract.validate, raw);
    return { ...(await toolset.run(() => handler(args, context), args, context)), images };
  } catch (error) {
    return { ...toolset.fail(error), images: [] };
  }
}

export async function writePrompt<Name extends keyof PromptArguments>(
  name: Name,
  raw: unknown,
): Promise<string> {
  const { validate, handler }: PromptBinding<Name> = await prompts[name]();
  return handler(acceptArguments(name, validate, raw));
}
