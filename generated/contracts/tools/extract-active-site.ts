// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validateExtractActiveSiteInput as validate } from '../validators/extract-active-site-input.js';

export const contract: Contract<'extract_active_site'> = {
  name: 'extract_active_site',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "reaction",
  "x-order": 33,
  "x-annotations": {
    "readOnlyHint": false,
    "destructiveHint": true,
    "idempotentHint": true,
    "openWorldHint": false
  },
  "x-engine": {"subcommand": "extract", "always": ["--out-json"], "files": ["*.cif"]}
},
};
