// Generated from schemas/ by `npm run generate`. Do not edit.
import type { ToolArguments } from './arguments.js';
import type { DocumentKeywords, NodeKeywords } from './types.js';

export type ToolName = keyof ToolArguments;

export type JsonType = 'array' | 'boolean' | 'integer' | 'null' | 'number' | 'object' | 'string';

/** A node of JSON Schema 2020-12, with this project's own keywords. */
export interface Schema extends NodeKeywords {
  $ref?: string;
  $comment?: string;
  title?: string;
  description?: string;
  default?: unknown;
  examples?: unknown[];
  contentMediaType?: string;

  type?: JsonType | JsonType[];
  const?: string | number | boolean | null;
  enum?: (string | number | boolean | null)[];

  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  multipleOf?: number;

  minLength?: number;
  maxLength?: number;
  pattern?: string;
  format?: string;

  items?: Schema;
  prefixItems?: Schema[];
  contains?: Schema;
  minItems?: number;
  maxItems?: number;
  uniqueItems?: boolean;

  properties?: Record<string, Schema>;
  patternProperties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  unevaluatedProperties?: Schema | boolean;
  propertyNames?: Schema;
  required?: string[];
  minProperties?: number;
  maxProperties?: number;
  dependentRequired?: Record<string, string[]>;
  dependentSchemas?: Record<string, Schema>;

  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  not?: Schema;
  if?: Schema;
  then?: Schema;
  else?: Schema;
}

/** One way in which a value broke its schema, as Ajv reports it. */
export interface Violation {
  keyword: string;
  instancePath: string;
  schemaPath: string;
  params: Record<string, unknown>;
}

export interface Validator<T> {
  (value: unknown): value is T;
  /** Set by the last call that returned false. */
  errors?: Violation[] | null;
  /** The source schema, with every reference inlined. */
  schema: Schema;
}

export interface Contract<Name extends ToolName = ToolName> {
  name: Name;
  /** The `x-` keywords at the root of the tool's schema file. */
  extensions: DocumentKeywords;
  /** The source schema of the arguments, with every reference inlined. */
  input: Schema;
  /** Checks arguments, and fills in their defaults. */
  validate: Validator<ToolArguments[Name]>;
}
