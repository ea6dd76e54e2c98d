// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validateOptimizePathInput as validate } from '../validators/optimize-path-input.js';

export const contract: Contract<'optimize_path'> = {
  name: 'optimize_path',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "reaction",
  "x-order": 29,
  "x-annotations": {
    "readOnlyHint": false,
    "destructiveHint": false,
    "idempotentHint": false,
    "openWorldHint": false
  },
  "x-engine": {
    "subcommand": "path-opt",
    "always": ["--out-json", "--print-every", "1", "--dump"],
    "writes": [
      "{final,current}_geometries*",
      "hei.*",
      "{cos_hei,optimization,cycle_[0-9]*,image_[0-9]*}_trj.xyz",
      "dmf_*",
      "init[0-9]*_opt/**",
      "align_refine/**"
    ],
    "files": ["final_geometries*", "hei.*"],
    "trails": [
      {"glob": "cos_hei_trj.xyz", "tool": "find_transition_state", "argument": "ts_pdb"},
      {
        "glob": "init*_opt/optimization_trj.xyz",
        "tool": "optimize_geometry",
        "argument": "input_pdb"
      }
    ]
  }
},
};
