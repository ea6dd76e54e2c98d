import { expect, test } from 'vitest';
import type { Schema } from '../../codegen/schema-tree.js';
import { toWire } from '../../codegen/wire.js';

const holding = (field: Schema): Schema => ({ type: 'object', properties: { field } });

test.each<[string, Schema, Schema]>([
  [
    'a list of types becomes a union',
    { type: ['string', 'null'], enum: ['a', null] },
    { anyOf: [{ type: 'string', enum: ['a'] }, { type: 'null' }] },
  ],
  ['a numeric constant is left out', { type: 'integer', const: 2 }, { type: 'integer' }],
  [
    'a text constant becomes an enum',
    { type: 'string', const: 'a' },
    { type: 'string', enum: ['a'] },
  ],
  ['a condition is left out', { type: 'integer', not: { const: 0 } }, { type: 'integer' }],
  [
    'an opaque object keeps only its type',
    { ...holding({ type: 'string' }), 'x-wire': 'opaque' },
    { type: 'object' },
  ],
])('%s', (_, source, wire) => {
  expect(toWire(holding(source), 'output')).toEqual(holding(wire));
});

test.each<[Schema, RegExp]>([
  [{ type: ['string', 'null'] }, /cannot be null/],
  [{ description: 'Anything.' }, /has no type/],
  [{ type: 'array' }, /needs an items schema/],
  [{ type: 'array', prefixItems: [{ type: 'string' }] }, /tuples/],
  [{ type: 'string', description: 'x'.repeat(5000) }, /the limit is 5000/],
])('refuses an input that a host would break on (%#)', (field, reason) => {
  expect(() => toWire(holding(field), 'input')).toThrow(reason);
});
