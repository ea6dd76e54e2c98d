// Generated from schemas/ by `npm run generate`. Do not edit.

/**
 * Work out one fragment ion of a peptide with the tools.
 */
export interface AnalyzeFragmentPrompt {
  /**
   * An mzPAF label.
   */
  annotation: string;
  /**
   * The peptide, in ProForma.
   */
  analyte: string;
}

export interface Capabilities {
  /**
   * How the server is reached.
   */
  transport: 'stdio';
}

/**
 * Keywords at the root of a tool, resource or prompt file.
 */
export interface DocumentKeywords {
  'x-toolset'?: ToolsetName;
  /**
   * Place in the toolset's list; last if absent.
   */
  'x-order'?: number;
  'x-annotations'?: ToolAnnotations;
  /**
   * The address of a resource.
   */
  'x-uri'?: string;
  /**
   * Calls of a tool.
   */
  examples?: ToolExample[];
}

export interface GetCapabilitiesInput {}

/**
 * The result of a mass tool.
 */
export interface GetCapabilitiesOutput {
  /**
   * Version of this envelope.
   */
  response_schema_version: 2;
  /**
   * Version of the server.
   */
  package_version: string;
  /**
   * The answer; null when the call failed.
   */
  data: Capabilities | null;
  /**
   * Why the call failed; null when it did not.
   */
  error: {
    /**
     * The kind of failure.
     */
    code: string;
    /**
     * The cause and the fix.
     */
    message: string;
  } | null;
}

/**
 * The result of a mass tool.
 */
export interface MassEnvelope {
  /**
   * Version of this envelope.
   */
  response_schema_version: 2;
  /**
   * Version of the server.
   */
  package_version: string;
  /**
   * The answer; null when the call failed.
   */
  data: {
    [k: string]: unknown;
  } | null;
  /**
   * Why the call failed; null when it did not.
   */
  error: {
    /**
     * The kind of failure.
     */
    code: string;
    /**
     * The cause and the fix.
     */
    message: string;
  } | null;
}

/**
 * Keywords on any schema below the root.
 */
export interface NodeKeywords {
  /**
   * On an entry of $defs: emit a standalone validator for it.
   */
  'x-validator'?: boolean;
  /**
   * Tell hosts only this node's type, to keep the tool list small.
   */
  'x-wire'?: 'opaque';
  /**
   * What follows the field's name when a value breaks this node's pattern or condition.
   */
  'x-message'?: string;
}

/**
 * What a host may assume about a tool, as MCP defines it.
 */
export interface ToolAnnotations {
  /**
   * It changes nothing.
   */
  readOnlyHint: boolean;
  /**
   * It may replace or end something.
   */
  destructiveHint: boolean;
  /**
   * A repeat has no further effect.
   */
  idempotentHint: boolean;
  /**
   * It reaches beyond this machine.
   */
  openWorldHint: boolean;
}

/**
 * A call that the contract tests run and the tool reference shows.
 */
export interface ToolExample {
  /**
   * What the call does, in one line.
   */
  description: string;
  /**
   * The arguments.
   */
  input: {
    [k: string]: unknown;
  };
  /**
   * Part of the result. A number must agree to the decimals written; a list may be cut short.
   */
  output?: {
    [k: string]: unknown;
  };
}

/**
 * One of the server's two instruments.
 */
export type ToolsetName = 'mass' | 'reaction';

export interface ToolInputs {
  get_capabilities: GetCapabilitiesInput;
}

export interface ToolOutputs {
  get_capabilities: GetCapabilitiesOutput;
}
