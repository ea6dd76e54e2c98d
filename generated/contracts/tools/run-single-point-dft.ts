// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validateRunSinglePointDftInput as validate } from '../validators/run-single-point-dft-input.js';

export const contract: Contract<'run_single_point_dft'> = {
  name: 'run_single_point_dft',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "reaction",
  "x-order": 32,
  "x-annotations": {
    "readOnlyHint": false,
    "destructiveHint": false,
    "idempotentHint": false,
    "openWorldHint": false
  },
  "x-engine": {
    "subcommand": "dft",
    "always": ["--out-json"],
    "writes": ["result.yaml", "input_geometry.*"],
    "files": ["result.yaml"]
  }
},
};
