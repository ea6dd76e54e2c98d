// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validateParseAnnotationsInput as validate } from '../validators/parse-annotations-input.js';

export const contract: Contract<'parse_annotations'> = {
  name: 'parse_annotations',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "mass",
  "x-order": 2,
  "x-annotations": {
    "readOnlyHint": true,
    "destructiveHint": false,
    "idempotentHint": true,
    "openWorldHint": false
  }
},
};
