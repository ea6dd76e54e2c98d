import type { ResourceHandler } from '../../handler.js';
import { CAPABILITIES } from '../get-capabilities.js';

export const capabilityReference: ResourceHandler = () => JSON.stringify(CAPABILITIES);
