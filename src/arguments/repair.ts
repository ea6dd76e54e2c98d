import type { Schema } from '../../generated/contracts/contract.js';
import { isJsonObject, parseJson } from '../json.js';
import { admits, branchesOf } from './schema-branches.js';

const JSON_START = /^\s*(?:[-\d[{]|true|false)/;

/**
 * Undoes what hosts do to arguments, in place: a value sent as its JSON text is decoded, and a
 * null sent for an unset optional is dropped. Nothing else is coerced, so no null becomes a zero.
 */
export function repair(value: unknown, schema: Schema): unknown {
  const repaired = typeof value === 'string' ? decode(value, schema) : value;
  if (typeof repaired !== 'object' || repaired === null) return repaired;

  const [branch, rival] = branchesOf(schema).filter((one) => admits(one, repaired));
  if (!branch || rival) return repaired;
  const { items, maxItems = Infinity } = branch;
  if (Array.isArray(repaired) && items && repaired.length <= maxItems) {
    return repaired.map((item) => repair(item, items));
  }
  if (isJsonObject(repaired)) repairFields(repaired, branch);
  return repaired;
}

function decode(text: string, schema: Schema): unknown {
  if (schema.type === 'string' || !JSON_START.test(text)) return text;
  const branches = branchesOf(schema);
  const fits = (value: unknown): boolean => branches.some((branch) => admits(branch, value));
  // Where text is allowed too, only an encoded list or object leaves no doubt.
  if (fits(text) && !/^\s*[[{]/.test(text)) return text;
  const decoded = parseJson(text);
  return decoded !== undefined && fits(decoded) ? decoded : text;
}

function repairFields(object: Record<string, unknown>, { properties, required }: Schema): void {
  if (!properties) return;
  for (const name of Object.keys(object)) {
    const field = Object.hasOwn(properties, name) ? properties[name] : undefined;
    if (!field) continue;
    const value = field['x-flag'] ? asEngineReads(object[name], field) : object[name];
    if (value !== null) object[name] = repair(value, field);
    else if (!required?.includes(name)) delete object[name];
  }
}

/** pdb2reaction takes a choice in any letter case, and its own server took "" for unset. */
function asEngineReads(value: unknown, schema: Schema): unknown {
  if (typeof value !== 'string') return value;
  if (value === '') return null;
  return (
    schema.enum?.find((choice) => String(choice).toLowerCase() === value.toLowerCase()) ?? value
  );
}
