import type { JsonType, Schema } from '../../generated/contracts/contract.js';
import { isJsonObject } from '../json.js';

/** The schema itself, or each alternative of a union. */
export function branchesOf(schema: Schema): Schema[] {
  const branches = schema.type ? undefined : (schema.anyOf ?? schema.oneOf);
  return branches ? branches.flatMap(branchesOf) : [schema];
}

/** Whether a schema that is not a union admits values of this one's type. */
export function admits({ type }: Schema, value: unknown): boolean {
  if (type === undefined) return true;
  return typeof type === 'string' ? hasType(value, type) : type.some((one) => hasType(value, one));
}

function hasType(value: unknown, type: JsonType): boolean {
  switch (type) {
    case 'null':
      return value === null;
    case 'array':
      return Array.isArray(value);
    case 'object':
      return isJsonObject(value);
    case 'integer':
      return Number.isInteger(value);
    default:
      return typeof value === type;
  }
}
