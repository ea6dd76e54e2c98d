// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validateSearchPathsInput as validate } from '../validators/search-paths-input.js';

export const contract: Contract<'search_paths'> = {
  name: 'search_paths',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "reaction",
  "x-order": 30,
  "x-annotations": {
    "readOnlyHint": false,
    "destructiveHint": false,
    "idempotentHint": false,
    "openWorldHint": false
  },
  "x-engine": {
    "subcommand": "path-search",
    "always": ["--print-every", "1", "--dump"],
    "writes": [
      "summary.log",
      "mep{,_*}.*",
      "hei_*seg_*",
      "energy_diagram_*",
      "seg_[0-9]*/**",
      "pair_[0-9]*/**",
      "init[0-9]*_opt/**",
      "align_refine/**"
    ],
    "files": ["mep_trj.*", "hei_seg_*"],
    "trails": [
      {"glob": "seg_*/cos_hei_trj.xyz", "tool": "find_transition_state", "argument": "ts_pdb"},
      {
        "glob": "init*_opt/optimization_trj.xyz",
        "tool": "optimize_geometry",
        "argument": "input_pdb"
      }
    ]
  }
},
};
