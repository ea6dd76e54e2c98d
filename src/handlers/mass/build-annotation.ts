import {
  checkAssembled,
  parseAdduct,
  parseBareIon,
  parseIsotopeShift,
  parseLoss,
} from '../../mass/mzpaf/assemble.js';
import type { Handler } from '../handler.js';
import { viewOf } from './view.js';

export const buildAnnotation: Handler<'build_annotation'> = ({ request }) => {
  const { mass_error: value, mass_error_unit: unit } = request;
  const annotation = checkAssembled({
    auxiliary: request.is_auxiliary,
    analyteReference: request.analyte_reference ?? null,
    ion: parseBareIon(request.ion),
    losses: request.neutral_losses.map(parseLoss),
    isotopes: request.isotopes.map(parseIsotopeShift),
    adducts: request.adducts.map(parseAdduct),
    charge: request.charge,
    massError: value === undefined ? null : { value, unit },
    confidence: request.confidence ?? null,
  });
  return viewOf(annotation);
};
