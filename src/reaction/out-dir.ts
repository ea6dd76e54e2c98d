import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';

import type { EngineCommand } from '../../generated/contracts/types.js';
import { fileIdentity } from '../file-paths.js';
import { filesIn } from './files-in.js';
import { Refusal } from './refusal.js';

export const SUMMARY_FILES = ['summary.json', 'result.json'] as const;

/**
 * Refuses an output folder in which the engine would replace one of the call's inputs, or a
 * summary that is not its own. Results of its earlier runs are its to replace.
 */
export async function guardOutDir(
  outDir: string,
  { subcommand, writes = [] }: EngineCommand,
  inputs: readonly string[],
): Promise<void> {
  const inputByIdentity = new Map(inputs.map((path) => [fileIdentity(path), path]));
  for (const path of await filesIn(outDir, [...SUMMARY_FILES, 'run.log', ...writes])) {
    const input = inputByIdentity.get(fileIdentity(path));
    if (input) throw refusal(`${subcommand} would replace ${path}, which is the input ${input}.`);
  }
  const isPaired = writesPairedSummary({ subcommand });
  const reports = isPaired ? [...SUMMARY_FILES, 'run.log'] : ['summary.json', 'run.log'];
  for (const path of await filesIn(outDir, reports)) {
    if (!/pdb2reaction|"run_id"/.test(await readFile(path, 'latin1'))) {
      throw refusal(`${outDir} has a ${basename(path)} that pdb2reaction did not write.`);
    }
  }
}

/** `all` and `path-search` write summary.json alone; the others add result.json, last. */
export function writesPairedSummary({ subcommand }: EngineCommand): boolean {
  return subcommand !== 'all' && subcommand !== 'path-search';
}

function refusal(message: string): Refusal {
  return new Refusal('would_overwrite', message, 'Choose another out_dir, or leave it out.');
}
