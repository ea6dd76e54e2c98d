import { basename } from 'node:path';

import { readStructureFile } from '../../structures/structure-file.js';
import { atomAt } from '../../structures/structure.js';
import { parseAtomRanges } from '../command/atom-ranges.js';
import { isSamePlace, type Reference } from '../memory/frozen-atoms.js';
import { filesWrittenBy } from './files.js';
import type { Run } from './run.js';

export interface Cluster extends Reference {
  /** The call's `freeze_atoms`, which number the uncut input, as numbers of the cluster. */
  listed: number[];
}

/** The reactant's cluster, once a pipeline has cut one. All later geometries have its atoms. */
export async function readCluster({ job, details }: Run): Promise<Cluster | undefined> {
  const [input] = details.inputs;
  if (details.arguments.extract_ligand === undefined || !input) return undefined;
  const models = await filesWrittenBy(job, details, ['_work/models/*.pdb']);
  const [model] = models.toSorted((a, b) => a.modifiedMs - b.modifiedMs);
  if (!model) return undefined;

  const { bytes, frames } = await readStructureFile(model.path);
  const [{ atoms }] = frames;
  const numbers = parseAtomRanges(details.arguments.freeze_atoms ?? 'none');
  const uncut = numbers.length > 0 ? (await readStructureFile(input.path)).frames[0].atoms : [];
  const places = numbers.map((number) => atomAt(uncut, number - 1));
  const listed = atoms.flatMap((atom, index) =>
    places.some((place) => isSamePlace(place, atom)) ? [index + 1] : [],
  );
  return { source: model.path, fileName: basename(model.path), bytes, atoms, listed };
}
