// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validateCalculateIonsInput as validate } from '../validators/calculate-ions-input.js';

export const contract: Contract<'calculate_ions'> = {
  name: 'calculate_ions',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "mass",
  "x-order": 7,
  "x-annotations": {
    "readOnlyHint": true,
    "destructiveHint": false,
    "idempotentHint": true,
    "openWorldHint": false
  }
},
};
