import type { ToolsetName } from '../generated/contracts/types.js';

/** What the operator chose, by flag or environment variable. Paths to folders are absolute. */
export interface Settings {
  toolsets: readonly ToolsetName[];
  /** The state directory: jobs and the managed engine. */
  home: string;
  /** The engine's interpreter. */
  python?: string;
  /** The potential of a call that names none. */
  backend?: string;
  /** How long a call waits for its job unless it says otherwise; `Infinity` is to the end. */
  waitSeconds: number;
  executor: 'local' | 'slurm';
  /** Whether `extra_args` may name a file or a program to run. */
  allowCode: boolean;
  /** The one folder that mass tools may read. */
  spectraDir?: string;
}
