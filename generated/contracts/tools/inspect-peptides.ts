// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validateInspectPeptidesInput as validate } from '../validators/inspect-peptides-input.js';

export const contract: Contract<'inspect_peptides'> = {
  name: 'inspect_peptides',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "mass",
  "x-order": 10,
  "x-annotations": {
    "readOnlyHint": true,
    "destructiveHint": false,
    "idempotentHint": true,
    "openWorldHint": false
  }
},
};
