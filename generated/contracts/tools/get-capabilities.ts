// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validateGetCapabilitiesInput as validate } from '../validators/get-capabilities-input.js';

export const contract: Contract<'get_capabilities'> = {
  name: 'get_capabilities',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "mass",
  "x-order": 1,
  "x-annotations": {
    "readOnlyHint": true,
    "destructiveHint": false,
    "idempotentHint": true,
    "openWorldHint": false
  }
},
};
