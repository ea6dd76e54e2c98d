// Generated from schemas/ by `npm run generate`. Do not edit.
import type { Contract } from '../contract.js';
import { validatePlotEnergyDiagramInput as validate } from '../validators/plot-energy-diagram-input.js';

export const contract: Contract<'plot_energy_diagram'> = {
  name: 'plot_energy_diagram',
  input: validate.schema,
  validate,
  extensions: {
  "x-toolset": "reaction",
  "x-order": 37,
  "x-annotations": {
    "readOnlyHint": false,
    "destructiveHint": true,
    "idempotentHint": true,
    "openWorldHint": false
  }
},
};
