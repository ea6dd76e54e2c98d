import { ArgumentError } from '../../arguments/accept.js';
import { packageVersion } from '../../package.js';
import { reply, type Toolset } from '../handler.js';

const versions = { response_schema_version: 2, package_version: packageVersion };

export const toolset: Toolset<object> = {
  run: async (handle) => reply({ ...versions, data: await handle(), error: null }, false),
  fail(error) {
    const code = error instanceof ArgumentError ? 'invalid_arguments' : 'internal_error';
    const message = error instanceof Error ? error.message : String(error);
    return reply({ ...versions, data: null, error: { code, message } }, true);
  },
};
