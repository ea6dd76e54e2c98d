import { inputBreaks, outputBreaks } from './compatibility.js';
import { inputName, type Model, outputName } from './model.js';
import { contractVersion } from './published.js';
import { definitionOf, inline, reachable, type Schema, withoutAnnotations } from './schema-tree.js';

/** What a release promised: its contracts, without their prose. */
export interface Release {
  tools: Record<string, { toolset: string; version: string; input: string; output: string }>;
  definitions: Record<string, Schema>;
}

export function releaseOf({ tools, definitions }: Model): Release {
  const release: Release = { tools: {}, definitions: {} };
  for (const tool of tools) {
    const [input, output] = [inputName(tool), outputName(tool)];
    const version = contractVersion(tool, definitions);
    release.tools[tool.name] = { toolset: tool.toolset, version, input, output };
    for (const name of reachable([input, output], definitions)) {
      release.definitions[name] = withoutAnnotations(definitionOf(name, definitions));
    }
  }
  return release;
}

/** The incompatible changes since a release, in the toolsets whose version has not gone up. */
export function unversionedBreaks(released: Release, current: Release): string[] {
  const schemaIn = ({ definitions }: Release, name: string): Schema =>
    inline({ $ref: name }, new Map(Object.entries(definitions)));

  return Object.entries(released.tools).flatMap(([name, before]) => {
    const sibling = Object.values(current.tools).find(({ toolset }) => toolset === before.toolset);
    if (sibling && sibling.version.localeCompare(before.version, 'en', { numeric: true }) > 0) {
      return [];
    }
    const now = current.tools[name];
    if (!now) return [`${name}: removed`];
    return [
      ...inputBreaks(schemaIn(released, before.input), schemaIn(current, now.input)),
      ...outputBreaks(schemaIn(released, before.output), schemaIn(current, now.output)),
    ].map((change) => `${name} ${change}`);
  });
}
