// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validateScan1DInput as validate } from '../validators/scan1-dinput.js';

export const contract: Contract<'scan_1d'> = {
  name: 'scan_1d',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "reaction",
  "x-order": 26,
  "x-annotations": {
    "readOnlyHint": false,
    "destructiveHint": false,
    "idempotentHint": false,
    "openWorldHint": false
  },
  "x-engine": {
    "subcommand": "scan",
    "always": ["--out-json", "--dump"],
    "writes": ["scan{_trj.xyz,.pdb,.cif}", "stage_[0-9]*/**", "preopt/**"],
    "files": ["scan{_trj.xyz,.pdb}", "stage_*/result.*"],
    "trails": [
      {"glob": "stage_*/scan_s*_optimization_trj.xyz", "tool": "scan_1d", "argument": "input_pdb"}
    ]
  }
},
};
