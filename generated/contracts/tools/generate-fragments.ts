// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validateGenerateFragmentsInput as validate } from '../validators/generate-fragments-input.js';

export const contract: Contract<'generate_fragments'> = {
  name: 'generate_fragments',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "mass",
  "x-order": 8,
  "x-annotations": {
    "readOnlyHint": true,
    "destructiveHint": false,
    "idempotentHint": true,
    "openWorldHint": false
  }
},
};
