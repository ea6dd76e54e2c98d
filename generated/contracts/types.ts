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

/**
 * Where a job runs.
 */
export type ExecutorName = 'local' | 'slurm';

/**
 * exit.json: how a job ended.
 */
export interface ExitRecord {
  /**
   * How it ended.
   */
  state: JobEnding;
  /**
   * The program's exit code; minus the signal that killed it; 124 after a timeout; 127 if it could not start.
   */
  exitCode: number | null;
  /**
   * The cause in words, unless the program just exited.
   */
  reason: string | null;
  /**
   * ISO 8601 time, where known.
   */
  endedAt: string | null;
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
 * A Python interpreter and what is installed in it.
 */
export interface InterpreterReport {
  /**
   * Such as 3.12.4.
   */
  pythonVersion: string;
  /**
   * Folder of its installed packages.
   */
  sitePackages: string;
  /**
   * Version of pdb2reaction, if installed.
   */
  engineVersion: string | null;
  /**
   * Those of the modules asked about that can be imported.
   */
  modules: string[];
}

/**
 * A file to copy once the program has succeeded.
 */
export interface JobDelivery {
  /**
   * Absolute path that the program writes.
   */
  from: string;
  /**
   * Absolute path of the copy.
   */
  to: string;
}

/**
 * How a job ended. exited: its program ended by itself, with any exit code. interrupted: its runner was killed or its machine restarted.
 */
export type JobEnding =
  'exited' | 'timed_out' | 'cancelled' | 'interrupted' | 'out_of_memory' | 'node_failed' | 'not_started';

/**
 * job.json: what was submitted. It never changes, and holds no inherited variables.
 */
export interface JobRecord {
  /**
   * Version of the job folder's layout.
   */
  format: 1;
  /**
   * Short name for lists.
   */
  label: string;
  /**
   * ISO 8601 time.
   */
  submittedAt: string;
  /**
   * Where the job runs.
   */
  executor: ExecutorName;
  /**
   * Absolute path of the interpreter.
   */
  python: string;
  /**
   * The module that runs as `python -m`.
   */
  module: string;
  /**
   * The module's arguments.
   */
  args: string[];
  /**
   * Working directory.
   */
  cwd: string;
  /**
   * Variables added to the inherited ones.
   */
  env: {
    [k: string]: string;
  };
  /**
   * Output folder, held by this job while it is active.
   */
  outDir: string | null;
  /**
   * Whether the output folder was made up for this job, and not named by the user.
   */
  ownsOutDir: boolean;
  /**
   * Files copied into the job folder at the end.
   */
  keep: string[];
  /**
   * Files copied elsewhere after exit code 0.
   */
  deliver: JobDelivery[];
  /**
   * Limit on the running time, without the time spent queued.
   */
  timeoutSeconds: number | null;
  /**
   * Queues to pass, in order.
   */
  queues: SlotQueue[];
  /**
   * The submitter's own data.
   */
  details: {
    [k: string]: unknown;
  };
}

/**
 * Under Slurm, what to ask for in place of the server's defaults.
 */
export interface JobResources {
  /**
   * Partition.
   */
  partition?: string;
  /**
   * Account to charge.
   */
  account?: string;
  /**
   * GPUs.
   */
  gpus?: number;
  /**
   * CPU cores.
   */
  cpus?: number;
  /**
   * Memory, GiB.
   */
  memory_gb?: number;
  /**
   * Time limit.
   */
  time_minutes?: number;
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
 * A queue in which a local job waits for one slot.
 */
export interface SlotQueue {
  /**
   * Folder of the queue's lock files.
   */
  folder: string;
  /**
   * The slots, of which the job takes one.
   *
   * Items: One slot.
   */
  slots: {
    /**
     * Name of its lock file.
     */
    lock: string;
    /**
     * Variables for the job that holds it.
     */
    env: {
      [k: string]: string;
    };
  }[];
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
