import type { Capabilities } from '../../../generated/contracts/types.js';
import type { Handler } from '../handler.js';

export const CAPABILITIES: Capabilities = { transport: 'stdio' };

export const getCapabilities: Handler<'get_capabilities'> = () => CAPABILITIES;
