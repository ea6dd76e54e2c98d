import { compile, type JSONSchema } from 'json-schema-to-typescript';
import { inputName, type Model, outputName, promptName } from './model.js';
import {
  type Definitions,
  definitionOf,
  inline,
  keepKeywords,
  mapChildren,
  reachable,
  type Schema,
  shapeOf,
} from './schema-tree.js';
import { type Files, render } from './templates.js';

/** `types.ts` is what callers send and get; `arguments.ts` is an input after defaults are filled. */
export async function emitTypes({ definitions, tools, prompts }: Model): Promise<Files> {
  const received = reachable([...tools.map(inputName), ...prompts.map(promptName)], definitions);
  const filled = new Map(
    [...received].map((name) => [name, withDefaults(definitionOf(name, definitions), definitions)]),
  );
  const inputs = Object.fromEntries(tools.map((tool) => [tool.name, inputName(tool)]));
  const outputs = Object.fromEntries(tools.map((tool) => [tool.name, outputName(tool)]));
  const promptInputs = Object.fromEntries(prompts.map((one) => [one.name, promptName(one)]));

  return {
    'generated/contracts/types.ts': render('types.ts', {
      declarations: await declare(definitions),
      indexes: { ToolInputs: inputs, ToolOutputs: outputs },
    }),
    'generated/contracts/arguments.ts': render('types.ts', {
      declarations: await declare(filled),
      indexes: { ToolArguments: inputs, PromptArguments: promptInputs },
    }),
    'generated/contracts/contract.ts': render('contract.ts', {}),
  };
}

async function declare(definitions: Definitions): Promise<string> {
  const declarations = [];
  for (const name of [...definitions.keys()].toSorted()) {
    const schema: JSONSchema = {};
    Object.assign(schema, forCompiler(definitionOf(name, definitions)), { title: name });
    const options = { bannerComment: '', additionalProperties: false, ignoreMinAndMaxItems: true };
    declarations.push(await compile(schema, name, { ...options, style: { singleQuote: true } }));
  }
  return declarations.join('\n');
}

/** A reference becomes a `tsType`, or the compiler would declare its target anew at each use. */
function forCompiler(schema: Schema): Schema & { tsType?: string } {
  if (schema.$ref) return { tsType: schema.$ref, description: schema.description };
  const node = mapChildren(
    keepKeywords(shapeOf(schema), (keyword) => keyword !== 'title'),
    forCompiler,
  );
  const freeForm = [node.type].flat().includes('object') && !node.properties;
  return freeForm ? { additionalProperties: true, ...node } : node;
}

function withDefaults(schema: Schema, definitions: Definitions): Schema {
  const node = mapChildren(schema, (child) => withDefaults(child, definitions));
  const defaulted = Object.entries(schema.properties ?? {})
    .filter(([, field]) => inline(field, definitions).default !== undefined)
    .map(([name]) => name);
  if (defaulted.length === 0) return node;
  return { ...node, required: [...new Set([...(node.required ?? []), ...defaulted])] };
}
