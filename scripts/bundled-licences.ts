import { readdirSync, readFileSync } from 'node:fs';
import type { Metafile } from 'esbuild';
import { packageFile } from '../src/package.js';

/** Ajv's runtime is not an input of the bundle: it is already inside the generated validators. */
const IN_VALIDATORS = ['ajv', 'ajv-formats', 'fast-deep-equal'];

/** The licence text of every library whose code is in the bundle. */
export function bundledLicences({ inputs }: Metafile): string {
  const folders = Object.keys(inputs).flatMap(
    (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  const all = new Set([...folders, ...IN_VALIDATORS.map((name) => `node_modules/${name}`)]);
  const sections = [...all].toSorted().map((folder) => {
    const file = readdirSync(packageFile(folder)).find((name) => /^licen[sc]e/i.test(name));
    if (!file) throw new Error(`${folder} is bundled, but has no licence file.`);
    const name = folder.replace(/^.*node_modules\//, '');
    return `===== ${name} =====\n\n${readFileSync(packageFile(folder, file), 'utf8').trim()}\n`;
  });
  return sections.join('\n');
}
