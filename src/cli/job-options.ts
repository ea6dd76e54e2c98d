import { Option } from 'commander';
import type { SlurmSettings } from '../jobs/settings.js';
import { parseAtLeast } from './number-option.js';

export interface SlurmFlags {
  slurmPartition?: string;
  slurmAccount?: string;
  slurmGpus?: number;
  slurmCpus?: number;
  slurmMemoryGb?: number;
  slurmMemoryPerCpu?: true;
  slurmTimeMinutes?: number;
  slurmPreamble?: string;
}

/** The flags that say where jobs run and what they may use. */
export function jobOptions(): Option[] {
  const count = (flags: string, description: string, least = 1) =>
    new Option(flags, description).argParser(parseAtLeast(least));
  const slurm = [
    new Option('--slurm-partition <name>', 'partition'),
    new Option('--slurm-account <name>', 'account to charge'),
    count('--slurm-gpus <count>', 'GPUs for each job', 0),
    count('--slurm-cpus <count>', 'cores for each job'),
    new Option('--slurm-memory-gb <GiB>', 'memory for each job').argParser(
      parseAtLeast(0.01, 'number'),
    ),
    new Option('--slurm-memory-per-cpu', 'ask for that memory with --mem-per-cpu, not --mem'),
    count('--slurm-time-minutes <minutes>', 'time limit of each job'),
    new Option('--slurm-preamble <commands>', 'shell commands to run first, such as module load'),
  ];
  return [
    new Option('--executor <name>', 'where jobs run').choices(['local', 'slurm']).default('local'),
    count('--max-jobs <count>', 'local jobs at once (default: one a core, and one a GPU)'),
    ...slurm.map((option) => option.helpGroup('Defaults for --executor slurm:')),
  ];
}

export function slurmSettingsOf(flags: SlurmFlags): SlurmSettings {
  return {
    defaults: {
      partition: flags.slurmPartition,
      account: flags.slurmAccount,
      gpus: flags.slurmGpus,
      cpus: flags.slurmCpus,
      memory_gb: flags.slurmMemoryGb,
      time_minutes: flags.slurmTimeMinutes,
    },
    preamble: flags.slurmPreamble,
    memoryPerCpu: flags.slurmMemoryPerCpu ?? false,
  };
}
