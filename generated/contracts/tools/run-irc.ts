// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validateRunIrcInput as validate } from '../validators/run-irc-input.js';

export const contract: Contract<'run_irc'> = {
  name: 'run_irc',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "reaction",
  "x-order": 23,
  "x-annotations": {
    "readOnlyHint": false,
    "destructiveHint": false,
    "idempotentHint": false,
    "openWorldHint": false
  },
  "x-engine": {
    "subcommand": "irc",
    "always": ["--out-json"],
    "hessian": "read",
    "writes": ["{forward,backward,finished}_{irc,irc_trj,first,last}.*"],
    "files": ["finished_*"],
    "trails": [
      {
        "glob": "{forward,backward}_irc_trj.xyz",
        "tool": "optimize_geometry",
        "argument": "input_pdb"
      }
    ]
  }
},
};
