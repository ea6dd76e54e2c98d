// Generated from schemas/ by `npm run generate`. Do not edit.
import type { PromptArguments } from './arguments.js';
import type { Schema, ToolName } from './contract.js';
import type { ToolAnnotations, ToolsetName } from './types.js';

/** An entry of a toolset, as it goes on the wire. */
export interface Listing<Name extends string, Details = object> {
  toolset: ToolsetName;
  wire: { name: Name; title: string; description: string } & Details;
}

type ObjectSchema = { [Keyword in keyof Schema]: Schema[Keyword] } & { type: 'object' };

export type ResourceName =
  | 'capabilities';

export const tools: Listing<
  ToolName,
  { annotations: ToolAnnotations; inputSchema: ObjectSchema; outputSchema: ObjectSchema }
>[] = [
  {
    "toolset": "mass",
    "wire": {
      "name": "get_capabilities",
      "title": "Capabilities",
      "description": "Tells what the mass tools support.",
      "annotations": {
        "readOnlyHint": true,
        "destructiveHint": false,
        "idempotentHint": true,
        "openWorldHint": false
      },
      "inputSchema": {"type": "object", "properties": {}, "additionalProperties": false},
      "outputSchema": {
        "type": "object",
        "properties": {
          "response_schema_version": {"type": "integer"},
          "package_version": {"type": "string"},
          "data": {
            "anyOf": [
              {
                "type": "object",
                "properties": {"transport": {"type": "string", "enum": ["stdio"]}},
                "required": ["transport"]
              },
              {"type": "null"}
            ]
          },
          "error": {
            "anyOf": [
              {
                "type": "object",
                "properties": {"code": {"type": "string"}, "message": {"type": "string"}},
                "required": ["code", "message"]
              },
              {"type": "null"}
            ]
          }
        },
        "required": ["response_schema_version", "package_version", "data", "error"]
      }
    }
  }
];

export const resources: Listing<ResourceName, { uri: string; mimeType: string }>[] = [
  {
    "toolset": "mass",
    "wire": {
      "name": "capabilities",
      "title": "Capabilities",
      "description": "The data of get_capabilities.",
      "uri": "paftacular://capabilities",
      "mimeType": "application/json"
    }
  }
];

export const prompts: Listing<
  keyof PromptArguments,
  { arguments: { name: string; description: string; required: boolean }[] }
>[] = [
  {
    "toolset": "mass",
    "wire": {
      "name": "analyze_fragment",
      "title": "Analyze a fragment",
      "description": "Work out one fragment ion of a peptide with the tools.",
      "arguments": [
        {"name": "annotation", "description": "An mzPAF label.", "required": true},
        {"name": "analyte", "description": "The peptide, in ProForma.", "required": true}
      ]
    }
  }
];
