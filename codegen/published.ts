import type { ToolsetName } from '../generated/contracts/types.js';
import { type Entry, inputName, type Model, outputName } from './model.js';
import {
  type Definitions,
  definitionOf,
  inline,
  keepKeywords,
  mapChildren,
  reachable,
  type Schema,
} from './schema-tree.js';

/** The field in which each toolset's envelope carries the version of its contracts. */
const VERSION_FIELDS: Record<ToolsetName, string> = {
  mass: 'response_schema_version',
  reaction: 'schema_version',
};

export function contractVersion(tool: Entry, definitions: Definitions): string {
  const { properties } = inline({ $ref: outputName(tool) }, definitions);
  const field = properties?.[VERSION_FIELDS[tool.toolset]];
  const version = field?.const ?? field?.enum?.[0];
  if (version === undefined) throw new Error(`${tool.name} does not answer in an envelope.`);
  return String(version);
}

/** The files of `massaction/schemas/*`: plain JSON Schema, each complete in itself, and an index. */
export function publishedSchemas({ tools, definitions }: Model): Record<string, object> {
  const files: Record<string, object> = {};
  const index = tools.map((tool) => {
    const { name, toolset, title } = tool;
    const version = contractVersion(tool, definitions);
    const publish = (part: 'input' | 'output', root: string): string => {
      const plain = (one: string) => withoutExtensions(definitionOf(one, definitions), part);
      const used = [...reachable([root], definitions)].filter((one) => one !== root);
      files[`${name}.${part}.json`] = {
        $schema: 'https://json-schema.org/draft/2020-12/schema',
        $id: `urn:massaction:${toolset}:${version}:${name}:${part}`,
        ...plain(root),
        title: root,
        $defs: Object.fromEntries(used.map((one) => [one, plain(one)])),
      };
      return `${name}.${part}.json`;
    };
    const input = publish('input', inputName(tool));
    return { name, toolset, title, version, input, output: publish('output', outputName(tool)) };
  });
  return { ...files, 'index.json': { tools: index } };
}

/** Outputs are left open, since a release may add a field without a new version. */
function withoutExtensions(schema: Schema, part: 'input' | 'output'): Schema {
  const closesOutput = part === 'output' && schema.additionalProperties === false;
  const node = keepKeywords(
    mapChildren(schema, (child) => withoutExtensions(child, part)),
    (key) => !key.startsWith('x-') && !(closesOutput && key === 'additionalProperties'),
  );
  return node.$ref ? { ...node, $ref: `#/$defs/${node.$ref}` } : node;
}
