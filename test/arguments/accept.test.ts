import { describe, expect, test } from 'vitest';
import { createAjv } from '../../codegen/sources.js';
import type { Schema, Validator } from '../../generated/contracts/contract.js';
import { acceptArguments } from '../../src/arguments/accept.js';

const schema: Schema = {
  type: 'object',
  properties: {
    name: { type: 'string', minLength: 1 },
    charge: { type: 'integer', not: { const: 0 } },
    max_cycles: { type: 'integer', minimum: 1, default: 100 },
    climb: { type: 'boolean' },
    reactant: { type: 'string' },
    product: { type: 'string' },
    mode: { type: 'string', enum: ['complete', 'offsets'] },
    atoms: { type: 'string', pattern: '^\\d+$', 'x-message': 'must be an atom number.' },
    label: {
      anyOf: [
        { type: 'string' },
        { type: 'object', properties: { position: { type: 'integer' } } },
      ],
    },
    ion: {
      anyOf: ['y', 'p'].map((tag) => ({
        type: 'object',
        properties: { tag: { const: tag } },
        required: [`${tag}_field`],
      })),
      'x-message': 'must have the tag y or p.',
    },
    request: {
      type: 'object',
      properties: { charges: { type: 'array', items: { type: 'integer' }, maxItems: 2 } },
      additionalProperties: false,
    },
  },
  required: ['name'],
  not: { required: ['climb', 'mode'] },
  dependentRequired: { product: ['reactant'] },
  additionalProperties: false,
};
const compiled = createAjv({ useDefaults: true, keywords: ['x-message'] }).compile(schema);
const accept = (raw: object) =>
  acceptArguments('tool', compiled as unknown as Validator<object>, { name: 'n', ...raw });

describe('repairs what hosts mangle', () => {
  test.each([
    [{ charge: '-2' }, { charge: -2 }],
    [{ climb: 'false' }, { climb: false }],
    [{ charge: null }, {}],
    [{ max_cycles: null }, {}],
    [{ request: '{"charges": "[\\"1\\", 2]"}' }, { request: { charges: [1, 2] } }],
    [{ label: '{"position": "3"}' }, { label: { position: 3 } }],
    [{ label: '{Glycan:Hex}PEK' }, { label: '{Glycan:Hex}PEK' }],
    [{ label: '12' }, { label: '12' }],
    [{ name: '[1]' }, { name: '[1]' }],
  ])('%j', (raw, repaired) => {
    expect(accept(raw)).toEqual({ name: 'n', max_cycles: 100, ...repaired });
  });
});

describe('names the field and the fix', () => {
  test.each([
    [{ max_cycle: 2 }, 'max_cycle is not an argument. Did you mean max_cycles?'],
    [{ maxCycles: 2 }, 'maxCycles is not an argument. Did you mean max_cycles?'],
    [{ charges: [1] }, 'charges is not an argument. It belongs inside request.'],
    [{ request: { zzz: 1 } }, 'request.zzz is not an argument. Valid names: charges.'],
    [{ name: undefined }, 'name is required.'],
    [{ product: 'p' }, 'product needs reactant too.'],
    [{ name: null }, 'name must be text; got null.'],
    [{ name: '' }, 'name must not be empty; got "".'],
    [{ charge: '1.5' }, 'charge must be an integer; got "1.5".'],
    [{ charge: '' }, 'charge must be an integer; got "".'],
    [{ charge: true }, 'charge must be an integer; got true.'],
    [{ charge: 0 }, 'charge must not be 0.'],
    [{ max_cycles: 0 }, 'max_cycles must be at least 1; got 0.'],
    [
      { mode: 'Offset' },
      'mode must be one of complete, offsets; got "Offset". Did you mean offsets?',
    ],
    [{ ion: { tag: 'p' } }, 'ion.p_field is required.'],
    [{ ion: { tag: 'q' } }, 'ion must have the tag y or p.'],
    [{ atoms: 'C1' }, 'atoms must be an atom number.'],
    [{ label: 3 }, 'label must be text or an object; got 3.'],
    [{ label: { position: 'x' } }, 'label.position must be an integer; got "x".'],
    [{ request: { charges: [1, null] } }, 'request.charges[1] must be an integer; got null.'],
    [{ request: { charges: [1, 2, 3] } }, 'request.charges must have at most 2 items; got 3.'],
    [{ climb: true, mode: 'offsets' }, 'The arguments must not have climb together with mode.'],
  ])('%j', (raw, message) => {
    expect(() => accept(raw)).toThrow(
      expect.objectContaining({ message: `Invalid arguments for tool: ${message}` }),
    );
  });

  test('in a few lines, however much is wrong', () => {
    const raw = { mode: 'x'.repeat(1e6), request: { charges: Array(1e5).fill('no') } };
    expect(() => accept(raw)).toThrow(/^.{100,1000}$/);
  });
});
