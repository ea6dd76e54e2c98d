import { mkdirSync, writeFileSync } from 'node:fs';
import { buildModel } from '../codegen/model.js';
import { publishedSchemas } from '../codegen/published.js';
import { readSources } from '../codegen/sources.js';
import { packageFile } from '../src/package.js';

mkdirSync(packageFile('dist/schemas'), { recursive: true });
for (const [name, schema] of Object.entries(publishedSchemas(buildModel(readSources())))) {
  writeFileSync(packageFile('dist/schemas', name), `${JSON.stringify(schema, null, 2)}\n`);
}
