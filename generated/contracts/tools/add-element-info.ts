// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validateAddElementInfoInput as validate } from '../validators/add-element-info-input.js';

export const contract: Contract<'add_element_info'> = {
  name: 'add_element_info',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "reaction",
  "x-order": 34,
  "x-annotations": {
    "readOnlyHint": false,
    "destructiveHint": true,
    "idempotentHint": true,
    "openWorldHint": false
  },
  "x-engine": {"subcommand": "add-elem-info"}
},
};
