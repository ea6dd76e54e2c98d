import type { ResourceHandler } from '../../handler.js';
import { CAPABILITIES } from '../get-capabilities.js';

export const capabilities: ResourceHandler = () => JSON.stringify(CAPABILITIES);
