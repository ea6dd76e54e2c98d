import type { Capabilities } from '../../../generated/contracts/types.js';
import { BACKBONE_SERIES, SERIES } from '../../mass/mzpaf/types.js';
import { packageVersion } from '../../package.js';
import type { Handler } from '../handler.js';
import { LIMITS } from './limits.js';
import { CONVENTIONS } from './resources/conventions.js';

export const CAPABILITIES: Capabilities = {
  dependencies: { massaction: packageVersion, mzpaf: '1.0.1', proforma: '2.1' },
  integrations: { proforma: true, smiles: true },
  ion_types: SERIES,
  resolvable_ion_types: [...new Set([...BACKBONE_SERIES, 'internal', 'precursor', ...SERIES])],
  limits: LIMITS,
  mass_types: ['monoisotopic', 'average'],
  transport: 'stdio',
  guide_resources: ['paftacular://guide', 'paftacular://conventions', 'paftacular://examples'],
  conventions: CONVENTIONS,
};

export const getCapabilities: Handler<'get_capabilities'> = () => CAPABILITIES;
