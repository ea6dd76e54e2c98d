import type { Validator } from '../../generated/contracts/contract.js';
import { explain } from './explain.js';
import { repair } from './repair.js';

/** The caller's arguments are wrong. The message names the field and the fix. */
export class ArgumentError extends Error {
  override name = 'ArgumentError';
}

/** The arguments as a handler takes them: repaired, checked, and with defaults filled in. */
export function acceptArguments<T>(name: string, validate: Validator<T>, raw: unknown): T {
  const repaired = repair(raw ?? {}, validate.schema);
  if (validate(repaired)) return repaired;
  throw new ArgumentError(`Invalid arguments for ${name}: ${explain(validate, repaired)}`);
}
