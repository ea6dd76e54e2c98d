import { blankEnvelope } from '../../reaction/envelope.js';
import { inspect } from '../../reaction/inspection/inspect.js';
import { resolvePaths } from '../../reaction/path-arguments.js';
import type { Handler } from '../handler.js';

export const inspectStructure: Handler<'inspect_structure'> = async (args, { contract }) => ({
  ...blankEnvelope(),
  ...(await inspect(resolvePaths(args, contract))),
});
