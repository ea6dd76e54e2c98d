import type { ActiveSite } from '../../../generated/contracts/types.js';
import { validateExtractSummary } from '../../../generated/contracts/validators/extract-summary.js';
import { residueLabel } from '../../structures/labels.js';
import { readStructureFile } from '../../structures/structure-file.js';
import { atomsByResidue } from '../../structures/residue-kinds.js';
import { formatAtomRanges } from '../command/atom-ranges.js';
import { stagedPath } from '../job-paths.js';
import type { Run } from './run.js';

export async function readActiveSite({ job, status, summary }: Run): Promise<ActiveSite | null> {
  if (status !== 'ok' || !validateExtractSummary(summary)) return null;
  const { frames } = await readStructureFile(stagedPath(job, 'output_pdb'));
  const [{ atoms }] = frames;
  return {
    n_atoms: atoms.length,
    n_link_hydrogens: summary.n_link_hydrogens,
    total_charge: summary.total_charge,
    ligand_charges: summary.unknown_residue_charges,
    residues: [...atomsByResidue(atoms)].map(([residue, indices]) => ({
      residue: residueLabel(residue),
      atoms: formatAtomRanges(indices.map((index) => index + 1)),
    })),
  };
}
