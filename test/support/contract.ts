import { expect } from 'vitest';
import { createAjv, readSources, sourceAjv } from '../../codegen/sources.js';
import { tools } from '../../generated/contracts/catalogue.js';

const source = sourceAjv(readSources());
const wire = createAjv({ code: { optimize: false } });

/** Holds an envelope against the tool's schema file and against what hosts were told. */
export function expectValidEnvelope(name: string, envelope: unknown): void {
  source.validate(`/tools/${name}.json#/properties/output`, envelope);
  expect(source.errors ?? [], `${name} against its source schema`).toEqual([]);
  const listing = tools.find((tool) => tool.wire.name === name);
  wire.validate(listing?.wire.outputSchema ?? false, envelope);
  expect(wire.errors ?? [], `${name} against its wire schema`).toEqual([]);
}
