// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validateCancelJobInput as validate } from '../validators/cancel-job-input.js';

export const contract: Contract<'cancel_job'> = {
  name: 'cancel_job',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "reaction",
  "x-order": 43,
  "x-annotations": {
    "readOnlyHint": false,
    "destructiveHint": true,
    "idempotentHint": true,
    "openWorldHint": false
  }
},
};
