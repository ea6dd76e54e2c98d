// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validateRunFullPipelineInput as validate } from '../validators/run-full-pipeline-input.js';

export const contract: Contract<'run_full_pipeline'> = {
  name: 'run_full_pipeline',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "reaction",
  "x-order": 31,
  "x-annotations": {
    "readOnlyHint": false,
    "destructiveHint": false,
    "idempotentHint": false,
    "openWorldHint": false
  },
  "x-engine": {
    "subcommand": "all",
    "always": ["--print-every", "1", "--dump"],
    "writes": [
      "summary.log",
      "mep{,_*}.*",
      "energy_diagram_*",
      "irc_plot_*",
      "segments/**",
      "_work/**"
    ],
    "files": [
      "mep_trj.*",
      "segments/*/{reactant,ts,product}.*",
      "segments/*/irc/finished_irc_trj.xyz",
      "segments/*/ts/vib/*_trj.xyz",
      "_work/models/*.pdb",
      "summary.log"
    ],
    "trails": [
      {
        "glob": "_work/path_*/**/cos_hei_trj.xyz",
        "tool": "find_transition_state",
        "argument": "ts_pdb"
      },
      {
        "glob": "segments/*/ts/{optimization_trj,final_geometry}.xyz",
        "tool": "find_transition_state",
        "argument": "ts_pdb"
      },
      {
        "glob": "_work/{path_*/*_opt,scan/*}/*optimization_trj.xyz",
        "tool": "optimize_geometry",
        "argument": "input_pdb"
      }
    ]
  }
},
};
