// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validateFixAltlocInput as validate } from '../validators/fix-altloc-input.js';

export const contract: Contract<'fix_altloc'> = {
  name: 'fix_altloc',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "reaction",
  "x-order": 35,
  "x-annotations": {
    "readOnlyHint": false,
    "destructiveHint": true,
    "idempotentHint": true,
    "openWorldHint": false
  },
  "x-engine": {"subcommand": "fix-altloc", "always": ["--force"]}
},
};
