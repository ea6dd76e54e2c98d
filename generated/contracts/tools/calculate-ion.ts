// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validateCalculateIonInput as validate } from '../validators/calculate-ion-input.js';

export const contract: Contract<'calculate_ion'> = {
  name: 'calculate_ion',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "mass",
  "x-order": 6,
  "x-annotations": {
    "readOnlyHint": true,
    "destructiveHint": false,
    "idempotentHint": true,
    "openWorldHint": false
  }
},
};
