// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validatePlotTrajectoryInput as validate } from '../validators/plot-trajectory-input.js';

export const contract: Contract<'plot_trajectory'> = {
  name: 'plot_trajectory',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "reaction",
  "x-order": 36,
  "x-annotations": {
    "readOnlyHint": false,
    "destructiveHint": true,
    "idempotentHint": true,
    "openWorldHint": false
  }
},
};
