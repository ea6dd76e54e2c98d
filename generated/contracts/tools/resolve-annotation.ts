// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validateResolveAnnotationInput as validate } from '../validators/resolve-annotation-input.js';

export const contract: Contract<'resolve_annotation'> = {
  name: 'resolve_annotation',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "mass",
  "x-order": 3,
  "x-annotations": {
    "readOnlyHint": true,
    "destructiveHint": false,
    "idempotentHint": true,
    "openWorldHint": false
  }
},
};
