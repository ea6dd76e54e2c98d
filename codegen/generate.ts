import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { packageFile } from '../src/package.js';
import { check } from './check.js';
import { emitBindings, emitStubs } from './emit-bindings.js';
import { emitCatalogue } from './emit-catalogue.js';
import { emitReference } from './emit-reference.js';
import { emitTypes } from './emit-types.js';
import { emitValidators } from './emit-validators.js';
import { buildModel } from './model.js';
import { readSources } from './sources.js';

const NOTICE = 'Generated from schemas/ by `npm run generate`. Do not edit.';

function write(path: string, text: string): void {
  mkdirSync(dirname(packageFile(path)), { recursive: true });
  writeFileSync(packageFile(path), text);
}

const sources = readSources();
const model = buildModel(sources);
check(sources, model);

const files = {
  ...emitCatalogue(model),
  ...(await emitTypes(model)),
  ...emitValidators(model),
  ...emitBindings(model),
  ...emitReference(model),
};

for (const folder of ['generated', 'docs/tools']) {
  rmSync(packageFile(folder), { recursive: true, force: true });
}
for (const [path, text] of Object.entries(files)) {
  const notice = path.endsWith('.md') ? `<!-- ${NOTICE} -->\n` : `// ${NOTICE}`;
  write(path, `${notice}\n${text.trimEnd()}\n`);
}
for (const [path, text] of Object.entries(emitStubs(model))) {
  if (existsSync(packageFile(path))) continue;
  write(path, text);
  console.log(`New handler to write: ${path}`);
}
