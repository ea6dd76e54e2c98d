// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validateSerializeAnnotationInput as validate } from '../validators/serialize-annotation-input.js';

export const contract: Contract<'serialize_annotation'> = {
  name: 'serialize_annotation',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "mass",
  "x-order": 4,
  "x-annotations": {
    "readOnlyHint": true,
    "destructiveHint": false,
    "idempotentHint": true,
    "openWorldHint": false
  }
},
};
