// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validateScan2DInput as validate } from '../validators/scan2-dinput.js';

export const contract: Contract<'scan_2d'> = {
  name: 'scan_2d',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "reaction",
  "x-order": 27,
  "x-annotations": {
    "readOnlyHint": false,
    "destructiveHint": false,
    "idempotentHint": false,
    "openWorldHint": false
  },
  "x-engine": {
    "subcommand": "scan2d",
    "always": ["--out-json", "--print-every", "1"],
    "writes": ["surface.csv", "scan2d_*.{html,png}", "grid/**"],
    "files": ["surface.csv", "scan2d_*.html"],
    "trails": [{"glob": "grid/point_*.xyz", "tool": "scan_2d", "argument": "input_pdb"}]
  }
},
};
