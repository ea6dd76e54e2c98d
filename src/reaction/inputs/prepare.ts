import { basename } from 'node:path';

import type { EngineArguments, NamedPath } from '../../../generated/contracts/types.js';
import { readStructureFile, type StructureFile } from '../../structures/structure-file.js';

/** A structure as the engine is to get it. */
export interface PreparedInput extends NamedPath {
  fileName: string;
  bytes: Uint8Array;
  file: StructureFile;
}

export async function prepareInputs(call: {
  tool: string;
  args: EngineArguments;
  inputs: NamedPath[];
}): Promise<{ inputs: PreparedInput[]; args: EngineArguments; warnings: string[] }> {
  const inputs = await Promise.all(
    call.inputs.map(async (input) => {
      const file = await readStructureFile(input.path);
      return { ...input, fileName: basename(input.path), bytes: file.bytes, file };
    }),
  );
  return { inputs, args: call.args, warnings: [] };
}
