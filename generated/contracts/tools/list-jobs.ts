// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validateListJobsInput as validate } from '../validators/list-jobs-input.js';

export const contract: Contract<'list_jobs'> = {
  name: 'list_jobs',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "reaction",
  "x-order": 42,
  "x-annotations": {
    "readOnlyHint": true,
    "destructiveHint": false,
    "idempotentHint": true,
    "openWorldHint": false
  }
},
};
