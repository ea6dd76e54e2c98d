import type { PeptideReading } from '../../mass/spellings/index.js';
import type { Identification } from './identifications.js';

/** What the command does with each spectrum: annotate it, or check its labels. */
export interface Task {
  /** The start of the output. */
  header: string;
  /** The output for one spectrum. It may run twice, if a table has to be loaded first. */
  run(
    identification: Identification,
    reading: PeptideReading | undefined,
  ): string | Promise<string>;
  /** Says what was done, after the last spectrum. */
  summarize(): string;
}
