import { writeFileSync } from 'node:fs';
import stringify from 'json-stringify-pretty-compact';
import { buildModel } from '../codegen/model.js';
import { releaseOf } from '../codegen/release.js';
import { readSources } from '../codegen/sources.js';
import { packageFile, packageVersion } from '../src/package.js';

// The contract tests hold later schemas against every file in this folder.
const path = packageFile('test/fixtures/releases', `${packageVersion}.json`);
const release = releaseOf(buildModel(readSources()));
writeFileSync(path, `${stringify(release, { maxLength: 200 })}\n`, { flag: 'wx' });
console.log(`Recorded ${path}`);
