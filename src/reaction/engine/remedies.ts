import { shellWord } from '../../jobs/shell-word.js';
import type { Engine } from './discovery.js';
import type { OptionalModule } from './probe.js';

/** The engine's own extras, where it has them, pin the builds that suit its torch. */
const REQUIREMENTS: Record<OptionalModule, string> = {
  tblite: 'tblite',
  pyscf: 'pyscf',
  gpu4pyscf: 'pdb2reaction[dft]',
  fairchem: 'fairchem-core',
  orb_models: 'pdb2reaction[orb]',
  mace: 'mace-torch',
  aimnet: 'pdb2reaction[aimnet]',
  cyipopt: 'cyipopt',
  dmf: 'pydmf',
};

/** `python -m ARGS` for a user to paste. On macOS even the default path has a space. */
export function moduleCommand({ python }: Engine, ...args: string[]): string {
  return [python, '-m', ...args].map(shellWord).join(' ');
}

export function installCommand(engine: Engine, modules: readonly OptionalModule[]): string {
  return moduleCommand(engine, 'pip', 'install', ...modules.map((name) => REQUIREMENTS[name]));
}
