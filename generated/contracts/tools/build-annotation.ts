// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validateBuildAnnotationInput as validate } from '../validators/build-annotation-input.js';

export const contract: Contract<'build_annotation'> = {
  name: 'build_annotation',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "mass",
  "x-order": 5,
  "x-annotations": {
    "readOnlyHint": true,
    "destructiveHint": false,
    "idempotentHint": true,
    "openWorldHint": false
  }
},
};
