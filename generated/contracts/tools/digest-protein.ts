// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validateDigestProteinInput as validate } from '../validators/digest-protein-input.js';

export const contract: Contract<'digest_protein'> = {
  name: 'digest_protein',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "mass",
  "x-order": 12,
  "x-request-bytes": 8388608,
  "x-annotations": {
    "readOnlyHint": true,
    "destructiveHint": false,
    "idempotentHint": true,
    "openWorldHint": false
  }
},
};
