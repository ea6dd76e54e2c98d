import type { SlurmSettings } from '../settings.js';
import { askSlurm, ownJobsOnly, type Reply } from './commands.js';
import { resourceOptions } from './submission.js';

/** Tries each Slurm command that jobs depend on, without submitting or ending anything. */
export async function trySlurm(settings: SlurmSettings): Promise<Record<string, Reply>> {
  const [sbatch, squeue, scancel] = await Promise.all([
    askSlurm('sbatch', ['--test-only', ...resourceOptions(settings)], '#!/bin/bash\ntrue\n'),
    askSlurm('squeue', [ownJobsOnly(), '--noheader']),
    askSlurm('scancel', ['--version']),
  ]);
  return { 'sbatch --test-only': sbatch, squeue, scancel };
}
