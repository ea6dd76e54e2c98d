// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validateMatchMzInput as validate } from '../validators/match-mz-input.js';

export const contract: Contract<'match_mz'> = {
  name: 'match_mz',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "mass",
  "x-order": 9,
  "x-annotations": {
    "readOnlyHint": true,
    "destructiveHint": false,
    "idempotentHint": true,
    "openWorldHint": false
  }
},
};
