// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validateComputeFrequenciesInput as validate } from '../validators/compute-frequencies-input.js';

export const contract: Contract<'compute_frequencies'> = {
  name: 'compute_frequencies',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "reaction",
  "x-order": 24,
  "x-annotations": {
    "readOnlyHint": false,
    "destructiveHint": false,
    "idempotentHint": false,
    "openWorldHint": false
  },
  "x-engine": {
    "subcommand": "freq",
    "always": ["--out-json"],
    "hessian": "read-write",
    "writes": ["frequencies_cm-1.txt", "mode_*cm-1*", "thermoanalysis.yaml"],
    "files": ["frequencies_cm-1.txt", "mode_*cm-1_trj.xyz"]
  }
},
};
