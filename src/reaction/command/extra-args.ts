import type { Contract, Schema } from '../../../generated/contracts/contract.js';
import type { EngineArguments } from '../../../generated/contracts/types.js';
import { acceptArguments } from '../../arguments/accept.js';
import { Refusal } from '../refusal.js';
import { looksLikeOption } from './argv.js';
import { findReservation } from './reserved-options.js';

/** One option of `extra_args`, with the values that follow it. */
export interface ExtraOption {
  /** As the engine reads it: in lower case if long, and without a leading `no-`. */
  readonly name: string;
  readonly negated: boolean;
  readonly values: string[];
  /** As the caller wrote it. */
  readonly tokens: string[];
}

const TRUE_WORD = /^(?:1|true|t|yes|y|on)$/i;
const FALSE_WORD = /^(?:0|false|f|no|n|off)$/i;

/** Splits tokens as pdb2reaction does: `--name=value`, `--NAME value`, `-ovalue`, `--no-name`. */
export function parseExtraArgs(tokens: readonly string[] = []): ExtraOption[] {
  const options: ExtraOption[] = [];
  for (const token of tokens) {
    if (token.includes('\0')) throw refusal('a NUL character', 'cannot be part of a command');
    if (looksLikeOption(token)) {
      options.push(parseOption(token));
      continue;
    }
    const current = options.at(-1);
    if (!current) throw refusal(`"${token}" first`, 'would be read as one more file or value');
    current.values.push(token);
    current.tokens.push(token);
  }
  return options;
}

function parseOption(token: string): ExtraOption {
  const [, no, long, longValue] = /^--(no-)?([^=]*)(?:=(.*))?$/is.exec(token) ?? [];
  const value = long === undefined ? token.slice(2) || undefined : longValue;
  return {
    name: long === undefined ? token.slice(0, 2) : `--${long.toLowerCase()}`,
    negated: no !== undefined,
    values: value === undefined ? [] : [value],
    tokens: [token],
  };
}

/**
 * Refuses what would undo the server's work. An option that has a typed argument is moved into
 * that argument, so that every later check sees it; giving both is refused.
 */
export function guardExtraArgs(
  args: EngineArguments,
  contract: Contract,
  allowCode: boolean,
): object {
  const schemas = Object.entries(contract.input.properties ?? {});
  const typed: Record<string, unknown> = { ...args };
  const untyped: string[] = [];
  for (const option of parseExtraArgs(args.extra_args)) {
    const owner = schemas.find(([, schema]) => spellings(schema).includes(option.name));
    const reservation = findReservation(option, owner !== undefined);
    if (reservation && !(reservation.runsCode && allowCode)) {
      const remedy = reservation.runsCode
        ? '; start the server with --allow-code to permit it'
        : '';
      throw refusal(option.name, reservation.because + remedy);
    }
    if (owner) {
      const [name, schema] = owner;
      const isSet = typed[name] !== undefined && typed[name] !== schema.default;
      const value = isSet ? undefined : typedValue(option, schema);
      if (value === undefined) throw refusal(option.name, `is set by the argument ${name}`);
      typed[name] = value;
    } else if (option.name.startsWith('--') || option.name === '-v') {
      untyped.push(...option.tokens);
    } else {
      // The engine's parser skips a letter that it does not know, and reads the next as an option.
      throw refusal(option.name, 'is not an option of this tool');
    }
  }
  typed['extra_args'] = untyped.length > 0 ? untyped : null;
  return acceptArguments(contract.name, contract.validate, typed);
}

function spellings(schema: Schema): string[] {
  return [...(schema['x-flag'] ?? []), ...(schema['x-flag-when']?.flag ?? [])];
}

/** Numbers stay text here: accepting the arguments reads them, as it does for hosts. */
function typedValue({ negated, values }: ExtraOption, schema: Schema): unknown {
  const [text, ...surplus] = values;
  if (surplus.length > 0) return undefined;
  if (schema.type !== 'boolean') return negated ? undefined : text;
  if (text === undefined || TRUE_WORD.test(text)) return !negated;
  return FALSE_WORD.test(text) ? negated : undefined;
}

/** The value of an option that went through untyped; the last one counts, as in the engine. */
export function extraValue({ extra_args }: EngineArguments, name: string): string | undefined {
  return parseExtraArgs(extra_args).findLast((option) => option.name === name)?.values[0];
}

function refusal(what: string, because: string): Refusal {
  return new Refusal('refused_extra_args', `extra_args may not hold ${what}: it ${because}.`);
}
