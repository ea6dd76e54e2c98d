import { keepKeywords, mapChildren, type Schema, shapeOf } from './schema-tree.js';

/** Above this size a host starts to drop an input schema's descriptions, and then its depth. */
const MAX_INPUT_BYTES = 5000;

const STRUCTURE = 'type anyOf enum properties required additionalProperties items';
const GUIDANCE =
  'description default minimum maximum exclusiveMinimum exclusiveMaximum ' +
  'minItems maxItems minLength maxLength pattern';

type Direction = 'input' | 'output';

// A model reads an input schema. An output schema is only validated against, so it goes bare.
const KEPT: Record<Direction, Set<string>> = {
  input: new Set(`${STRUCTURE} ${GUIDANCE}`.split(' ')),
  output: new Set(STRUCTURE.split(' ')),
};

/**
 * Reduces an inlined source schema to the subset that every host accepts: no references, no
 * conditions, one `type` a node, string enums only. It accepts whatever the source accepts.
 */
export function toWire(source: Schema, direction: Direction): Schema {
  const wire = convert(source, direction);
  if (wire.type !== 'object') throw new Error(`the ${direction} must be an object at its root.`);
  const bytes = Buffer.byteLength(JSON.stringify(wire));
  if (direction === 'input' && bytes > MAX_INPUT_BYTES) {
    throw new Error(`the input takes ${bytes} bytes on the wire; the limit is ${MAX_INPUT_BYTES}.`);
  }
  return wire;
}

function convert(source: Schema, direction: Direction): Schema {
  const node = shapeOf(source);
  if (node.prefixItems) throw new Error('hosts refuse tuples (prefixItems).');
  if (direction === 'input' && (node.type === 'null' || node.default === null)) {
    throw new Error('an input cannot be null: leave the argument optional.');
  }

  const branches = branchesOf(node);
  if (branches) {
    const converted = branches.map((branch) => convert(branch, direction));
    const anyOf = distinct(converted.flatMap((branch) => branch.anyOf ?? [branch]));
    const about = keepKeywords(node, (key) => /^(description|default)$/.test(key));
    const kept = keepKeywords(about, (key) => KEPT[direction].has(key));
    return anyOf.length === 1 ? { ...anyOf[0], ...kept } : { ...kept, anyOf };
  }
  if (!node.type) throw new Error(`a node has no type: ${JSON.stringify(source).slice(0, 200)}`);

  const wire = keepKeywords(withoutDetail(node, direction), (key) => KEPT[direction].has(key));
  const choices = node.const === undefined ? node.enum : [node.const];
  if (choices && node.type === 'string') wire.enum = choices.filter((choice) => choice !== null);
  else delete wire.enum;
  return mapChildren(wire, (child) => convert(child, direction));
}

/** The alternatives of a union, however the source spells it. */
function branchesOf(node: Schema): Schema[] | undefined {
  const branches = Array.isArray(node.type)
    ? node.type.map((type) => asType(node, type))
    : (node.anyOf ?? node.oneOf);
  const wire = node['x-wire'];
  return wire ? branches?.map((branch) => ({ ...branch, 'x-wire': wire })) : branches;
}

function asType(node: Schema, type: Exclude<Schema['type'], unknown[]>): Schema {
  if (type === 'null') return { type };
  return { ...keepKeywords(node, (key) => !/^(description|default)$/.test(key)), type };
}

function withoutDetail(node: Schema, direction: Direction): Schema {
  const { properties, required, additionalProperties, items, ...scalar } = node;
  const opaque = node['x-wire'] === 'opaque';
  if (node.type === 'array') {
    if (!items) throw new Error('an array needs an items schema.');
    return { ...scalar, items: opaque ? { ...items, 'x-wire': 'opaque' } : items };
  }
  if (node.type !== 'object' || opaque) return scalar;

  // An open output lets a later release add a field without breaking a client's cached schema.
  const closed = additionalProperties === false && direction === 'input';
  const typed = typeof additionalProperties === 'object';
  const bounded = (closed || typed) && !node.patternProperties;
  return { ...scalar, properties, required, ...(bounded && { additionalProperties }) };
}

function distinct(schemas: Schema[]): Schema[] {
  return [...new Map(schemas.map((schema) => [JSON.stringify(schema), schema])).values()];
}
