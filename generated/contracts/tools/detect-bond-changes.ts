// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validateDetectBondChangesInput as validate } from '../validators/detect-bond-changes-input.js';

export const contract: Contract<'detect_bond_changes'> = {
  name: 'detect_bond_changes',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "reaction",
  "x-order": 38,
  "x-annotations": {
    "readOnlyHint": true,
    "destructiveHint": false,
    "idempotentHint": true,
    "openWorldHint": false
  },
  "x-engine": {"subcommand": "bond-summary"}
},
};
