// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validateScan3DInput as validate } from '../validators/scan3-dinput.js';

export const contract: Contract<'scan_3d'> = {
  name: 'scan_3d',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "reaction",
  "x-order": 28,
  "x-annotations": {
    "readOnlyHint": false,
    "destructiveHint": false,
    "idempotentHint": false,
    "openWorldHint": false
  },
  "x-engine": {
    "subcommand": "scan3d",
    "always": ["--out-json", "--print-every", "1"],
    "writes": ["surface.csv", "scan3d_*.{html,png}", "grid/**"],
    "files": ["surface.csv", "scan3d_*.html"],
    "trails": [{"glob": "grid/point_*.xyz", "tool": "scan_3d", "argument": "input_pdb"}]
  }
},
};
