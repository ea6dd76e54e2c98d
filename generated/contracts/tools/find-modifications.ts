// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validateFindModificationsInput as validate } from '../validators/find-modifications-input.js';

export const contract: Contract<'find_modifications'> = {
  name: 'find_modifications',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "mass",
  "x-order": 11,
  "x-annotations": {
    "readOnlyHint": true,
    "destructiveHint": false,
    "idempotentHint": true,
    "openWorldHint": false
  }
},
};
