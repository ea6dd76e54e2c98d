// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validateOptimizeGeometryInput as validate } from '../validators/optimize-geometry-input.js';

export const contract: Contract<'optimize_geometry'> = {
  name: 'optimize_geometry',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "reaction",
  "x-order": 21,
  "x-annotations": {
    "readOnlyHint": false,
    "destructiveHint": false,
    "idempotentHint": false,
    "openWorldHint": false
  },
  "x-engine": {
    "subcommand": "opt",
    "always": ["--out-json"],
    "writes": [
      "final_geometry.*",
      "current_geometry.xyz",
      "optimization{,_all}{_trj.xyz,.pdb,.cif}"
    ],
    "files": ["final_geometry.*", "optimization_trj.xyz"],
    "trails": [
      {
        "glob": "{optimization_trj,final_geometry}.xyz",
        "tool": "optimize_geometry",
        "argument": "input_pdb"
      }
    ]
  }
},
};
