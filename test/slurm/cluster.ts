import { type ChildProcess, execFileSync, spawn, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { scratchFolder } from '../support/scratch.js';

export const NODE = hostname().replace(/\..*/, '');

/** Two cores and one make-believe GPU, with accounting off. Partition `closed` starts no job. */
const configuration = (folder: string) => `
ClusterName=test
SlurmctldHost=${NODE}(127.0.0.1)
SlurmUser=root
AuthInfo=socket=${folder}/munge.socket
StateSaveLocation=${folder}/state
SlurmdSpoolDir=${folder}/spool
SlurmctldPidFile=${folder}/slurmctld.pid
SlurmdPidFile=${folder}/slurmd.pid
SlurmctldLogFile=${folder}/slurmctld.log
SlurmdLogFile=${folder}/slurmd.log
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SlurmdParameters=config_overrides
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
DefMemPerCPU=2000
SchedulerParameters=batch_sched_delay=0,sched_interval=1
JobAcctGatherType=jobacct_gather/linux
JobAcctGatherParams=OverMemoryKill
JobAcctGatherFrequency=task=1
MessageTimeout=4
ReturnToService=2
GresTypes=gpu
NodeName=${NODE} NodeAddr=127.0.0.1 CPUs=2 RealMemory=16000 Gres=gpu:1
PartitionName=main Nodes=${NODE} Default=YES MaxTime=60
PartitionName=closed Nodes=${NODE} State=DOWN
`;

export type Cluster = Awaited<ReturnType<typeof startCluster>>;

export async function startCluster() {
  if (!process.env['MASSACTION_SLURM_NAMESPACE']) throw new Error('Use `npm run test:slurm`.');
  const folder = scratchFolder();
  const file = (name: string) => join(folder, name);
  for (const name of ['state', 'spool']) mkdirSync(file(name));
  writeFileSync(file('munge.key'), randomBytes(128), { mode: 0o600 });
  writeFileSync(file('slurm.conf'), configuration(folder));
  writeFileSync(file('gres.conf'), 'Name=gpu File=/dev/zero\n');
  const env = { PATH: `${process.env['PATH']}:/usr/sbin`, SLURM_CONF: file('slurm.conf') };

  const daemon = (name: string, ...args: string[]) => spawn(name, args, { env, stdio: 'ignore' });
  const prints = (text: string, command: string, ...args: string[]) =>
    vi.waitUntil(() => String(spawnSync(command, args, { env }).stdout).includes(text), 60_000);

  const munge = daemon(
    'munged',
    '--foreground',
    '--force',
    `--socket=${file('munge.socket')}`,
    ...['key', 'pid', 'log', 'seed'].map((kind) => `--${kind}-file=${file(`munge.${kind}`)}`),
  );
  await prints('MUNGE', 'munge', '--no-input', `--socket=${file('munge.socket')}`);
  let controller = daemon('slurmctld', '-D');
  const node = daemon('slurmd', '-D');
  await prints('idle', 'sinfo', '--noheader', '--partition=main', '--format=%T');

  return {
    conf: env.SLURM_CONF,
    run: (command: string, ...args: string[]) =>
      execFileSync(command, args, { env, encoding: 'utf8' }).trim(),
    stopController: () => stop(controller),
    startController: async () => {
      controller = daemon('slurmctld', '-D');
      await prints('UP', 'scontrol', 'ping');
    },
    signalController: (signal: NodeJS.Signals) => controller.kill(signal),
    stop: async () => {
      for (const child of [node, controller, munge]) await stop(child);
    },
  };
}

async function stop(child: ChildProcess): Promise<void> {
  if (child.kill()) await once(child, 'exit');
}
