import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Ajv2020, type Options } from 'ajv/dist/2020.js';
import ajvFormats from 'ajv-formats';
import type { DocumentKeywords } from '../generated/contracts/types.js';
import { messageOf } from '../src/caught-error.js';
import { packageFile } from '../src/package.js';
import type { Schema } from './schema-tree.js';

export type SchemaDocument = Omit<Schema, 'examples'> &
  DocumentKeywords & { $defs?: Record<string, Schema> };

export interface Source {
  /** Relative to `schemas/`. */
  path: string;
  folder: (typeof FOLDERS)[number];
  /** The file name without its extension: the public name of a tool, resource or prompt. */
  name: string;
  document: SchemaDocument;
}

const FOLDERS = ['common', 'tools', 'resources', 'prompts'] as const;
const KEYWORDS_PATH = 'common/keywords.json';

export function readSources(directory = packageFile('schemas')): Source[] {
  const ajv = new Ajv2020();
  const isSchema = (json: unknown): json is SchemaDocument =>
    typeof json === 'object' && json !== null && ajv.validateSchema(json) === true;

  return FOLDERS.flatMap((folder) =>
    readdirSync(join(directory, folder))
      .filter((file) => file.endsWith('.json'))
      .toSorted()
      .map((file) => {
        const path = `${folder}/${file}`;
        const document = inFile(path, () => {
          const json: unknown = JSON.parse(readFileSync(join(directory, path), 'utf8'));
          if (!isSchema(json)) throw new Error(`not JSON Schema: ${ajv.errorsText()}`);
          return json;
        });
        return { path, folder, name: basename(file, '.json'), document };
      }),
  );
}

/** Runs a step, and names the schema file in any error that it throws. */
export function inFile<T>(path: string, step: () => T): T {
  try {
    return step();
  } catch (cause) {
    throw new Error(`schemas/${path}: ${messageOf(cause)}`, { cause });
  }
}

export function createAjv(options: Options = {}): Ajv2020 {
  const ajv = new Ajv2020({ allErrors: true, strictTypes: false, strictTuples: false, ...options });
  ajvFormats.default(ajv);
  return ajv;
}

/**
 * A validator that holds the files as they are written, each under its path. It knows only the
 * `x-` keywords that are declared, so compiling a schema with a misspelt one fails.
 */
export function sourceAjv(sources: readonly Source[]): Ajv2020 {
  const ajv = createAjv({ code: { optimize: false } });
  const declarations = sources.find(({ path }) => path === KEYWORDS_PATH)?.document.$defs ?? {};
  for (const group of Object.values(declarations)) {
    ajv.addVocabulary(Object.keys(group.properties ?? {}).filter((key) => key.startsWith('x-')));
  }
  for (const { path, document } of sources) ajv.addSchema(document, `/${path}`);
  return ajv;
}

export const DOCUMENT_KEYWORDS_REF = `/${KEYWORDS_PATH}#/$defs/DocumentKeywords`;
