// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validateFindTransitionStateInput as validate } from '../validators/find-transition-state-input.js';

export const contract: Contract<'find_transition_state'> = {
  name: 'find_transition_state',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "reaction",
  "x-order": 22,
  "x-annotations": {
    "readOnlyHint": false,
    "destructiveHint": false,
    "idempotentHint": false,
    "openWorldHint": false
  },
  "x-engine": {
    "subcommand": "tsopt",
    "always": ["--out-json", "--dump"],
    "hessian": "read-write",
    "writes": [
      "final_geometry.*",
      "current_geometry.xyz",
      "optimization{,_all}{_trj.xyz,.pdb,.cif}",
      "vib/**",
      ".dimer_mode.dat",
      "calculator_*.N"
    ],
    "files": ["final_geometry.*", "vib/*_trj.xyz", "optimization{,_all}_trj.xyz"],
    "trails": [
      {
        "glob": "{optimization_trj,final_geometry}.xyz",
        "tool": "find_transition_state",
        "argument": "ts_pdb"
      }
    ]
  }
},
};
