import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

import which from 'which';

import { messageOf } from '../../jobs/job-error.js';
import { type Engine, type EngineSettings, findEngine } from './discovery.js';
import { EngineUnavailable } from './engine-unavailable.js';
import { type OptionalModule, probeEngine } from './probe.js';

export interface Finding {
  /** `absent` is for something that only some calls need. */
  level: 'ok' | 'absent' | 'problem';
  subject: string;
  detail: string;
}

const SOURCES = { setting: 'from --python', managed: 'managed', path: 'found on PATH' };

const FEATURES: { subject: string; modules: OptionalModule[]; pip: string; note?: string }[] = [
  { subject: 'backend xtb', modules: ['tblite'], pip: 'tblite' },
  { subject: 'backend uma', modules: ['fairchem'], pip: 'fairchem-core' },
  { subject: 'backend orb', modules: ['orb_models'], pip: "'pdb2reaction[orb]'" },
  { subject: 'backend aimnet2', modules: ['aimnet'], pip: "'pdb2reaction[aimnet]'" },
  {
    subject: 'backend mace',
    modules: ['mace'],
    pip: 'mace-torch',
    note: 'it conflicts with uma, so give it an environment of its own',
  },
  { subject: 'DFT on the CPU', modules: ['pyscf'], pip: 'pyscf' },
  { subject: 'DFT on a GPU', modules: ['pyscf', 'gpu4pyscf'], pip: "'pdb2reaction[dft]'" },
  {
    subject: 'mep_mode dmf',
    modules: ['dmf', 'cyipopt'],
    pip: 'pydmf cyipopt',
    note: 'cyipopt needs the Ipopt library',
  },
];

/** What the engine can do, and for each thing that it cannot, the command that adds it. */
export async function diagnoseEngine(settings: EngineSettings): Promise<Finding[]> {
  try {
    const engine = findEngine(settings);
    const { version, pythonVersion, modules } = await probeEngine(engine);
    const place = `${engine.python} (${SOURCES[engine.source]})`;
    const detail = `pdb2reaction ${version} on Python ${pythonVersion}, ${place}`;
    const features = FEATURES.map(({ subject, modules: needed, pip, note }): Finding => {
      const remedy = `${engine.python} -m pip install ${pip}${note ? `  # ${note}` : ''}`;
      return needed.every((name) => modules.has(name))
        ? { level: 'ok', subject, detail: needed.join(', ') }
        : { level: 'absent', subject, detail: remedy };
    });
    return [{ level: 'ok', subject: 'engine', detail }, await load(engine), ...features, solvent()];
  } catch (error) {
    if (error instanceof EngineUnavailable) {
      return [{ level: 'problem', subject: 'engine', detail: error.message }];
    }
    throw error;
  }
}

/** In a process of its own: one that has asked about CUDA can no longer be forked from. */
async function load({ python, source }: Engine): Promise<Finding> {
  const script = 'import pdb2reaction.workflows.all, torch; print(torch.cuda.device_count())';
  try {
    const { stdout } = await promisify(execFile)(python, ['-P', '-c', script]);
    const gpus = stdout.trim().split('\n').at(-1);
    return { level: 'ok', subject: 'engine loads', detail: `GPUs that torch sees here: ${gpus}` };
  } catch (error) {
    const cause = messageOf(error).trim().split('\n').at(-1);
    const remedy = source === 'managed' ? 'massaction setup --reinstall' : `${python} -m pip check`;
    return { level: 'problem', subject: 'engine loads', detail: `${cause}. Run: ${remedy}` };
  }
}

function solvent(): Finding {
  const subject = 'implicit solvent';
  const xtb = which.sync('xtb', { nothrow: true });
  return xtb === null
    ? { level: 'absent', subject, detail: 'conda install -c conda-forge xtb  # must be on PATH' }
    : { level: 'ok', subject, detail: xtb };
}
