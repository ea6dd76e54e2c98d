// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validateRunSinglePointInput as validate } from '../validators/run-single-point-input.js';

export const contract: Contract<'run_single_point'> = {
  name: 'run_single_point',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "reaction",
  "x-order": 25,
  "x-annotations": {
    "readOnlyHint": false,
    "destructiveHint": false,
    "idempotentHint": false,
    "openWorldHint": false
  },
  "x-engine": {
    "subcommand": "sp",
    "always": ["--out-json"],
    "writes": ["{forces,hessian}.npy"],
    "files": ["{forces,hessian}.npy"]
  }
},
};
