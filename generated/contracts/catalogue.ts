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
  | 'guide'
  | 'conventions'
  | 'examples'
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
      "description": "Lists the ion types, limits, data versions and conventions of the mass tools.",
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
                "properties": {
                  "dependencies": {
                    "type": "object",
                    "additionalProperties": {"anyOf": [{"type": "string"}, {"type": "null"}]}
                  },
                  "integrations": {"type": "object", "additionalProperties": {"type": "boolean"}},
                  "ion_types": {
                    "type": "array",
                    "items": {
                      "type": "string",
                      "enum": ["a", "b", "c", "d", "v", "w", "x", "y", "z", "da", "db", "wa", "wb"]
                    }
                  },
                  "resolvable_ion_types": {"type": "array", "items": {"type": "string"}},
                  "limits": {
                    "type": "object",
                    "properties": {
                      "records": {"type": "integer"},
                      "annotations": {"type": "integer"},
                      "text_bytes": {"type": "integer"},
                      "request_bytes": {"type": "integer"},
                      "result_bytes": {"type": "integer"}
                    },
                    "required": [
                      "records",
                      "annotations",
                      "text_bytes",
                      "request_bytes",
                      "result_bytes"
                    ]
                  },
                  "mass_types": {
                    "type": "array",
                    "items": {"type": "string", "enum": ["monoisotopic", "average"]}
                  },
                  "transport": {"type": "string", "enum": ["stdio"]},
                  "guide_resources": {"type": "array", "items": {"type": "string"}},
                  "conventions": {"type": "array", "items": {"type": "string"}}
                },
                "required": [
                  "dependencies",
                  "integrations",
                  "ion_types",
                  "resolvable_ion_types",
                  "limits",
                  "mass_types",
                  "transport",
                  "guide_resources",
                  "conventions"
                ]
              },
              {"type": "null"}
            ]
          },
          "error": {
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "code": {
                    "type": "string",
                    "enum": [
                      "invalid_arguments",
                      "parse_error",
                      "missing_context",
                      "invalid_input",
                      "unknown_reference",
                      "unsupported_calculation",
                      "invalid_result",
                      "request_limit",
                      "result_limit",
                      "missing_dependency",
                      "internal_error"
                    ]
                  },
                  "message": {"type": "string"},
                  "position": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
                  "annotation_index": {"anyOf": [{"type": "integer"}, {"type": "null"}]}
                },
                "required": ["code", "message", "position", "annotation_index"]
              },
              {"type": "null"}
            ]
          }
        },
        "required": ["response_schema_version", "package_version", "data", "error"]
      }
    }
  },
  {
    "toolset": "mass",
    "wire": {
      "name": "parse_annotations",
      "title": "Parse mzPAF labels",
      "description": "Checks and tidies mzPAF peak labels. A bad record gets its own error, with the position and a likely repair, and does not fail the others. Only the notation is checked: use calculate_ion to learn whether an ion can exist.",
      "annotations": {
        "readOnlyHint": true,
        "destructiveHint": false,
        "idempotentHint": true,
        "openWorldHint": false
      },
      "inputSchema": {
        "type": "object",
        "properties": {
          "request": {
            "description": "The records to read.",
            "type": "object",
            "properties": {
              "records": {
                "description": "One text a peak, each with any number of comma-separated labels: y3^2/1.2ppm,b5-H2O.",
                "type": "array",
                "minItems": 1,
                "items": {"type": "string", "maxLength": 16384}
              },
              "format": {
                "description": "records gives every field, for 100 items at most. table gives short rows, as many as fit 512 KiB.",
                "type": "string",
                "enum": ["records", "table"],
                "default": "records"
              }
            },
            "required": ["records"],
            "additionalProperties": false
          }
        },
        "required": ["request"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "response_schema_version": {"type": "integer"},
          "package_version": {"type": "string"},
          "data": {
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "records": {
                    "type": "array",
                    "items": {
                      "type": "object",
                      "properties": {
                        "index": {"type": "integer"},
                        "text": {"type": "string"},
                        "annotations": {
                          "type": "array",
                          "items": {
                            "type": "object",
                            "properties": {
                              "canonical": {"type": "string"},
                              "annotation": {"type": "object"},
                              "sequence": {"anyOf": [{"type": "string"}, {"type": "null"}]},
                              "notices": {"type": "array", "items": {"type": "string"}}
                            },
                            "required": ["canonical", "annotation", "sequence", "notices"]
                          }
                        },
                        "error": {
                          "anyOf": [
                            {
                              "type": "object",
                              "properties": {
                                "code": {
                                  "type": "string",
                                  "enum": [
                                    "invalid_arguments",
                                    "parse_error",
                                    "missing_context",
                                    "invalid_input",
                                    "unknown_reference",
                                    "unsupported_calculation",
                                    "invalid_result",
                                    "request_limit",
                                    "result_limit",
                                    "missing_dependency",
                                    "internal_error"
                                  ]
                                },
                                "message": {"type": "string"},
                                "position": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
                                "annotation_index": {
                                  "anyOf": [{"type": "integer"}, {"type": "null"}]
                                }
                              },
                              "required": ["code", "message", "position", "annotation_index"]
                            },
                            {"type": "null"}
                          ]
                        }
                      },
                      "required": ["index", "text", "annotations", "error"]
                    }
                  }
                },
                "required": ["records"]
              },
              {
                "type": "object",
                "properties": {
                  "columns": {"type": "array", "items": {"type": "string"}},
                  "rows": {
                    "type": "array",
                    "items": {
                      "type": "array",
                      "items": {
                        "anyOf": [
                          {"type": "string"},
                          {"type": "number"},
                          {"type": "boolean"},
                          {"type": "null"}
                        ]
                      }
                    }
                  },
                  "notices": {"type": "array", "items": {"type": "string"}}
                },
                "required": ["columns", "rows", "notices"]
              },
              {"type": "null"}
            ]
          },
          "error": {
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "code": {
                    "type": "string",
                    "enum": [
                      "invalid_arguments",
                      "parse_error",
                      "missing_context",
                      "invalid_input",
                      "unknown_reference",
                      "unsupported_calculation",
                      "invalid_result",
                      "request_limit",
                      "result_limit",
                      "missing_dependency",
                      "internal_error"
                    ]
                  },
                  "message": {"type": "string"},
                  "position": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
                  "annotation_index": {"anyOf": [{"type": "integer"}, {"type": "null"}]}
                },
                "required": ["code", "message", "position", "annotation_index"]
              },
              {"type": "null"}
            ]
          }
        },
        "required": ["response_schema_version", "package_version", "data", "error"]
      }
    }
  },
  {
    "toolset": "mass",
    "wire": {
      "name": "resolve_annotation",
      "title": "Resolve a label's residues",
      "description": "Finds the residues and modifications that a terminal, internal or precursor label stands for in a ProForma analyte, and checks any sequence that the label embeds. The dictionary returned can be calculated later without the analyte.",
      "annotations": {
        "readOnlyHint": true,
        "destructiveHint": false,
        "idempotentHint": true,
        "openWorldHint": false
      },
      "inputSchema": {
        "type": "object",
        "properties": {
          "request": {
            "description": "A label, and the peptide that it refers to.",
            "type": "object",
            "properties": {
              "annotation": {
                "description": "One mzPAF label (y3^2, b5-H2O, m2:4, p, IK, r[TMT126], f{C13H9}), or a dictionary from another result.",
                "anyOf": [
                  {"type": "string", "minLength": 1, "maxLength": 16384},
                  {"type": "object"}
                ]
              },
              "analyte": {
                "description": "The whole peptide in ProForma: PEM[Oxidation]K. Its /charge is ignored. With // or +, n@ in the label picks the nth chain.",
                "type": "string",
                "minLength": 1,
                "maxLength": 16384
              },
              "analytes": {
                "description": "Instead of analyte, for a mixture: n@ in the label picks the reference, 1 by default.",
                "type": "array",
                "minItems": 1,
                "maxItems": 100,
                "items": {
                  "type": "object",
                  "properties": {
                    "reference": {
                      "description": "The n of n@; each once.",
                      "type": "integer",
                      "minimum": 0,
                      "maximum": 10000
                    },
                    "sequence": {
                      "description": "ProForma.",
                      "type": "string",
                      "minLength": 1,
                      "maxLength": 16384
                    }
                  },
                  "required": ["reference", "sequence"],
                  "additionalProperties": false
                }
              }
            },
            "required": ["annotation"],
            "additionalProperties": false
          }
        },
        "required": ["request"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "response_schema_version": {"type": "integer"},
          "package_version": {"type": "string"},
          "data": {
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "canonical": {"type": "string"},
                  "annotation": {"type": "object"},
                  "sequence": {"anyOf": [{"type": "string"}, {"type": "null"}]},
                  "notices": {"type": "array", "items": {"type": "string"}}
                },
                "required": ["canonical", "annotation", "sequence", "notices"]
              },
              {"type": "null"}
            ]
          },
          "error": {
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "code": {
                    "type": "string",
                    "enum": [
                      "invalid_arguments",
                      "parse_error",
                      "missing_context",
                      "invalid_input",
                      "unknown_reference",
                      "unsupported_calculation",
                      "invalid_result",
                      "request_limit",
                      "result_limit",
                      "missing_dependency",
                      "internal_error"
                    ]
                  },
                  "message": {"type": "string"},
                  "position": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
                  "annotation_index": {"anyOf": [{"type": "integer"}, {"type": "null"}]}
                },
                "required": ["code", "message", "position", "annotation_index"]
              },
              {"type": "null"}
            ]
          }
        },
        "required": ["response_schema_version", "package_version", "data", "error"]
      }
    }
  },
  {
    "toolset": "mass",
    "wire": {
      "name": "serialize_annotation",
      "title": "Write a dictionary as mzPAF",
      "description": "Checks an annotation dictionary, such as an edited one from another result, and writes its mzPAF text. To make a label from scratch, build_annotation is simpler.",
      "annotations": {
        "readOnlyHint": true,
        "destructiveHint": false,
        "idempotentHint": true,
        "openWorldHint": false
      },
      "inputSchema": {
        "type": "object",
        "properties": {
          "request": {
            "description": "The dictionary to write.",
            "type": "object",
            "properties": {
              "annotation": {
                "description": "A whole schema_version 1 dictionary: every key is required.",
                "type": "object"
              }
            },
            "required": ["annotation"],
            "additionalProperties": false
          }
        },
        "required": ["request"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "response_schema_version": {"type": "integer"},
          "package_version": {"type": "string"},
          "data": {
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "canonical": {"type": "string"},
                  "annotation": {"type": "object"},
                  "sequence": {"anyOf": [{"type": "string"}, {"type": "null"}]},
                  "notices": {"type": "array", "items": {"type": "string"}}
                },
                "required": ["canonical", "annotation", "sequence", "notices"]
              },
              {"type": "null"}
            ]
          },
          "error": {
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "code": {
                    "type": "string",
                    "enum": [
                      "invalid_arguments",
                      "parse_error",
                      "missing_context",
                      "invalid_input",
                      "unknown_reference",
                      "unsupported_calculation",
                      "invalid_result",
                      "request_limit",
                      "result_limit",
                      "missing_dependency",
                      "internal_error"
                    ]
                  },
                  "message": {"type": "string"},
                  "position": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
                  "annotation_index": {"anyOf": [{"type": "integer"}, {"type": "null"}]}
                },
                "required": ["code", "message", "position", "annotation_index"]
              },
              {"type": "null"}
            ]
          }
        },
        "required": ["response_schema_version", "package_version", "data", "error"]
      }
    }
  },
  {
    "toolset": "mass",
    "wire": {
      "name": "build_annotation",
      "title": "Build an mzPAF label",
      "description": "Puts an ion, its losses, isotopes, adducts, charge, error and confidence together as valid mzPAF. It calculates no mass.",
      "annotations": {
        "readOnlyHint": true,
        "destructiveHint": false,
        "idempotentHint": true,
        "openWorldHint": false
      },
      "inputSchema": {
        "type": "object",
        "properties": {
          "request": {
            "description": "The parts of the label.",
            "type": "object",
            "properties": {
              "ion": {
                "description": "The ion alone: y3, m2:4, p, IM[Oxidation], r[TMT126], f{C2H4}.",
                "type": "string",
                "minLength": 1,
                "maxLength": 16384
              },
              "charge": {
                "description": "The total charge, not 0; negative for negative mode. It must fit the adducts.",
                "type": "integer",
                "minimum": -10000,
                "maximum": 10000,
                "default": 1
              },
              "analyte_reference": {
                "description": "Written n@; 0 is a contaminant.",
                "type": "integer",
                "minimum": 0,
                "maximum": 10000
              },
              "is_auxiliary": {
                "description": "Writes &: a further peak of the same ion.",
                "type": "boolean",
                "default": false
              },
              "neutral_losses": {
                "description": "Each with its sign: -H2O, -2NH3, -[Hex], +H.",
                "type": "array",
                "maxItems": 32,
                "default": [],
                "items": {"type": "string", "minLength": 1, "maxLength": 16384}
              },
              "isotopes": {
                "description": "Such as i, 2i or i15N.",
                "type": "array",
                "maxItems": 32,
                "default": [],
                "items": {"type": "string", "minLength": 1, "maxLength": 16384}
              },
              "adducts": {
                "description": "Each with its sign, without M: +Na, +2H, -H.",
                "type": "array",
                "maxItems": 32,
                "default": [],
                "items": {"type": "string", "minLength": 1, "maxLength": 16384}
              },
              "confidence": {
                "description": "From 0 to 1.",
                "type": "number",
                "minimum": 0,
                "maximum": 1
              },
              "mass_error": {"description": "Observed minus theoretical.", "type": "number"},
              "mass_error_unit": {
                "description": "da stands for m/z units.",
                "type": "string",
                "enum": ["da", "ppm"],
                "default": "da"
              }
            },
            "required": ["ion"],
            "additionalProperties": false
          }
        },
        "required": ["request"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "response_schema_version": {"type": "integer"},
          "package_version": {"type": "string"},
          "data": {
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "canonical": {"type": "string"},
                  "annotation": {"type": "object"},
                  "sequence": {"anyOf": [{"type": "string"}, {"type": "null"}]},
                  "notices": {"type": "array", "items": {"type": "string"}}
                },
                "required": ["canonical", "annotation", "sequence", "notices"]
              },
              {"type": "null"}
            ]
          },
          "error": {
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "code": {
                    "type": "string",
                    "enum": [
                      "invalid_arguments",
                      "parse_error",
                      "missing_context",
                      "invalid_input",
                      "unknown_reference",
                      "unsupported_calculation",
                      "invalid_result",
                      "request_limit",
                      "result_limit",
                      "missing_dependency",
                      "internal_error"
                    ]
                  },
                  "message": {"type": "string"},
                  "position": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
                  "annotation_index": {"anyOf": [{"type": "integer"}, {"type": "null"}]}
                },
                "required": ["code", "message", "position", "annotation_index"]
              },
              {"type": "null"}
            ]
          }
        },
        "required": ["response_schema_version", "package_version", "data", "error"]
      }
    }
  },
  {
    "toolset": "mass",
    "wire": {
      "name": "calculate_ion",
      "title": "Calculate one ion",
      "description": "Calculates the m/z, mass, formula or composition of one mzPAF label. Terminal, internal and precursor ions need the whole peptide as analyte, or embedded residues (y2{PK}). The label alone sets the charge: a bare p is 1+. Read status, property_errors and ion.notices: where an uncertain site changes the m/z, the notices give the alternatives.",
      "annotations": {
        "readOnlyHint": true,
        "destructiveHint": false,
        "idempotentHint": true,
        "openWorldHint": false
      },
      "inputSchema": {
        "type": "object",
        "properties": {
          "request": {
            "description": "One ion to calculate.",
            "type": "object",
            "properties": {
              "properties": {
                "description": "What to calculate: mass (Da, of the charged ion), mz, formula, composition.",
                "type": "array",
                "minItems": 1,
                "maxItems": 4,
                "default": ["mass", "mz"],
                "items": {
                  "description": "What to calculate.",
                  "type": "string",
                  "enum": ["mass", "mz", "formula", "composition"]
                }
              },
              "mode": {
                "description": "offsets leaves out all residues, and takes no analyte.",
                "type": "string",
                "enum": ["complete", "offsets"],
                "default": "complete"
              },
              "mass_type": {
                "description": "average uses standard atomic weights.",
                "type": "string",
                "enum": ["monoisotopic", "average"],
                "default": "monoisotopic"
              },
              "annotation": {
                "description": "One mzPAF label (y3^2, b5-H2O, m2:4, p, IK, r[TMT126], f{C13H9}), or a dictionary from another result.",
                "anyOf": [
                  {"type": "string", "minLength": 1, "maxLength": 16384},
                  {"type": "object"}
                ]
              },
              "analyte": {
                "description": "The whole peptide in ProForma: PEM[Oxidation]K. Its /charge is ignored. With // or +, n@ in the label picks the nth chain.",
                "type": "string",
                "minLength": 1,
                "maxLength": 16384
              },
              "analytes": {
                "description": "Instead of analyte, for a mixture: n@ in the label picks the reference, 1 by default.",
                "type": "array",
                "minItems": 1,
                "maxItems": 100,
                "items": {
                  "type": "object",
                  "properties": {
                    "reference": {
                      "description": "The n of n@; each once.",
                      "type": "integer",
                      "minimum": 0,
                      "maximum": 10000
                    },
                    "sequence": {
                      "description": "ProForma.",
                      "type": "string",
                      "minLength": 1,
                      "maxLength": 16384
                    }
                  },
                  "required": ["reference", "sequence"],
                  "additionalProperties": false
                }
              }
            },
            "required": ["annotation"],
            "additionalProperties": false
          }
        },
        "required": ["request"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "response_schema_version": {"type": "integer"},
          "package_version": {"type": "string"},
          "data": {
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "status": {"type": "string", "enum": ["success", "partial", "error"]},
                  "ion": {
                    "type": "object",
                    "properties": {
                      "canonical": {"type": "string"},
                      "annotation": {"type": "object"},
                      "sequence": {"anyOf": [{"type": "string"}, {"type": "null"}]},
                      "notices": {"type": "array", "items": {"type": "string"}}
                    },
                    "required": ["canonical", "annotation", "sequence", "notices"]
                  },
                  "mode": {"type": "string", "enum": ["complete", "offsets"]},
                  "context_source": {
                    "type": "string",
                    "enum": ["analyte", "embedded", "resolved", "none", "ignored"]
                  },
                  "charge": {"type": "integer"},
                  "mass_type": {"type": "string", "enum": ["monoisotopic", "average"]},
                  "mass_basis": {
                    "type": "string",
                    "enum": ["charged_species", "offsets_and_modifiers"]
                  },
                  "mass_da": {"anyOf": [{"type": "number"}, {"type": "null"}]},
                  "mz_th": {"anyOf": [{"type": "number"}, {"type": "null"}]},
                  "formula": {"anyOf": [{"type": "string"}, {"type": "null"}]},
                  "composition": {
                    "anyOf": [
                      {"type": "object", "additionalProperties": {"type": "integer"}},
                      {"type": "null"}
                    ]
                  },
                  "property_errors": {
                    "type": "object",
                    "additionalProperties": {
                      "type": "object",
                      "properties": {
                        "code": {
                          "type": "string",
                          "enum": [
                            "invalid_arguments",
                            "parse_error",
                            "missing_context",
                            "invalid_input",
                            "unknown_reference",
                            "unsupported_calculation",
                            "invalid_result",
                            "request_limit",
                            "result_limit",
                            "missing_dependency",
                            "internal_error"
                          ]
                        },
                        "message": {"type": "string"},
                        "position": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
                        "annotation_index": {"anyOf": [{"type": "integer"}, {"type": "null"}]}
                      },
                      "required": ["code", "message", "position", "annotation_index"]
                    }
                  }
                },
                "required": [
                  "status",
                  "ion",
                  "mode",
                  "context_source",
                  "charge",
                  "mass_type",
                  "mass_basis",
                  "mass_da",
                  "mz_th",
                  "formula",
                  "composition",
                  "property_errors"
                ]
              },
              {"type": "null"}
            ]
          },
          "error": {
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "code": {
                    "type": "string",
                    "enum": [
                      "invalid_arguments",
                      "parse_error",
                      "missing_context",
                      "invalid_input",
                      "unknown_reference",
                      "unsupported_calculation",
                      "invalid_result",
                      "request_limit",
                      "result_limit",
                      "missing_dependency",
                      "internal_error"
                    ]
                  },
                  "message": {"type": "string"},
                  "position": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
                  "annotation_index": {"anyOf": [{"type": "integer"}, {"type": "null"}]}
                },
                "required": ["code", "message", "position", "annotation_index"]
              },
              {"type": "null"}
            ]
          }
        },
        "required": ["response_schema_version", "package_version", "data", "error"]
      }
    }
  },
  {
    "toolset": "mass",
    "wire": {
      "name": "calculate_ions",
      "title": "Calculate many ions",
      "description": "Runs calculate_ion on a list. Each item succeeds or fails alone, in the order given. Use format table for a short answer or for over 100 ions, and generate_fragments for whole series.",
      "annotations": {
        "readOnlyHint": true,
        "destructiveHint": false,
        "idempotentHint": true,
        "openWorldHint": false
      },
      "inputSchema": {
        "type": "object",
        "properties": {
          "request": {
            "description": "The ions to calculate.",
            "type": "object",
            "properties": {
              "requests": {
                "description": "Each as for calculate_ion.",
                "type": "array",
                "minItems": 1,
                "items": {
                  "description": "One ion to calculate.",
                  "type": "object",
                  "properties": {
                    "properties": {
                      "description": "What to calculate: mass (Da, of the charged ion), mz, formula, composition.",
                      "type": "array",
                      "minItems": 1,
                      "maxItems": 4,
                      "default": ["mass", "mz"],
                      "items": {
                        "description": "What to calculate.",
                        "type": "string",
                        "enum": ["mass", "mz", "formula", "composition"]
                      }
                    },
                    "mode": {
                      "description": "offsets leaves out all residues, and takes no analyte.",
                      "type": "string",
                      "enum": ["complete", "offsets"],
                      "default": "complete"
                    },
                    "mass_type": {
                      "description": "average uses standard atomic weights.",
                      "type": "string",
                      "enum": ["monoisotopic", "average"],
                      "default": "monoisotopic"
                    },
                    "annotation": {
                      "description": "One mzPAF label (y3^2, b5-H2O, m2:4, p, IK, r[TMT126], f{C13H9}), or a dictionary from another result.",
                      "anyOf": [
                        {"type": "string", "minLength": 1, "maxLength": 16384},
                        {"type": "object"}
                      ]
                    },
                    "analyte": {
                      "description": "The whole peptide in ProForma: PEM[Oxidation]K. Its /charge is ignored. With // or +, n@ in the label picks the nth chain.",
                      "type": "string",
                      "minLength": 1,
                      "maxLength": 16384
                    },
                    "analytes": {
                      "description": "Instead of analyte, for a mixture: n@ in the label picks the reference, 1 by default.",
                      "type": "array",
                      "minItems": 1,
                      "maxItems": 100,
                      "items": {
                        "type": "object",
                        "properties": {
                          "reference": {
                            "description": "The n of n@; each once.",
                            "type": "integer",
                            "minimum": 0,
                            "maximum": 10000
                          },
                          "sequence": {
                            "description": "ProForma.",
                            "type": "string",
                            "minLength": 1,
                            "maxLength": 16384
                          }
                        },
                        "required": ["reference", "sequence"],
                        "additionalProperties": false
                      }
                    }
                  },
                  "required": ["annotation"],
                  "additionalProperties": false
                }
              },
              "format": {
                "description": "records gives every field, for 100 items at most. table gives short rows, as many as fit 512 KiB.",
                "type": "string",
                "enum": ["records", "table"],
                "default": "records"
              }
            },
            "required": ["requests"],
            "additionalProperties": false
          }
        },
        "required": ["request"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "response_schema_version": {"type": "integer"},
          "package_version": {"type": "string"},
          "data": {
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "records": {
                    "type": "array",
                    "items": {
                      "type": "object",
                      "properties": {
                        "index": {"type": "integer"},
                        "result": {
                          "anyOf": [
                            {
                              "type": "object",
                              "properties": {
                                "status": {
                                  "type": "string",
                                  "enum": ["success", "partial", "error"]
                                },
                                "ion": {
                                  "type": "object",
                                  "properties": {
                                    "canonical": {"type": "string"},
                                    "annotation": {"type": "object"},
                                    "sequence": {"anyOf": [{"type": "string"}, {"type": "null"}]},
                                    "notices": {"type": "array", "items": {"type": "string"}}
                                  },
                                  "required": ["canonical", "annotation", "sequence", "notices"]
                                },
                                "mode": {"type": "string", "enum": ["complete", "offsets"]},
                                "context_source": {
                                  "type": "string",
                                  "enum": ["analyte", "embedded", "resolved", "none", "ignored"]
                                },
                                "charge": {"type": "integer"},
                                "mass_type": {
                                  "type": "string",
                                  "enum": ["monoisotopic", "average"]
                                },
                                "mass_basis": {
                                  "type": "string",
                                  "enum": ["charged_species", "offsets_and_modifiers"]
                                },
                                "mass_da": {"anyOf": [{"type": "number"}, {"type": "null"}]},
                                "mz_th": {"anyOf": [{"type": "number"}, {"type": "null"}]},
                                "formula": {"anyOf": [{"type": "string"}, {"type": "null"}]},
                                "composition": {
                                  "anyOf": [
                                    {"type": "object", "additionalProperties": {"type": "integer"}},
                                    {"type": "null"}
                                  ]
                                },
                                "property_errors": {
                                  "type": "object",
                                  "additionalProperties": {
                                    "type": "object",
                                    "properties": {
                                      "code": {
                                        "type": "string",
                                        "enum": [
                                          "invalid_arguments",
                                          "parse_error",
                                          "missing_context",
                                          "invalid_input",
                                          "unknown_reference",
                                          "unsupported_calculation",
                                          "invalid_result",
                                          "request_limit",
                                          "result_limit",
                                          "missing_dependency",
                                          "internal_error"
                                        ]
                                      },
                                      "message": {"type": "string"},
                                      "position": {
                                        "anyOf": [{"type": "integer"}, {"type": "null"}]
                                      },
                                      "annotation_index": {
                                        "anyOf": [{"type": "integer"}, {"type": "null"}]
                                      }
                                    },
                                    "required": ["code", "message", "position", "annotation_index"]
                                  }
                                }
                              },
                              "required": [
                                "status",
                                "ion",
                                "mode",
                                "context_source",
                                "charge",
                                "mass_type",
                                "mass_basis",
                                "mass_da",
                                "mz_th",
                                "formula",
                                "composition",
                                "property_errors"
                              ]
                            },
                            {"type": "null"}
                          ]
                        },
                        "error": {
                          "anyOf": [
                            {
                              "type": "object",
                              "properties": {
                                "code": {
                                  "type": "string",
                                  "enum": [
                                    "invalid_arguments",
                                    "parse_error",
                                    "missing_context",
                                    "invalid_input",
                                    "unknown_reference",
                                    "unsupported_calculation",
                                    "invalid_result",
                                    "request_limit",
                                    "result_limit",
                                    "missing_dependency",
                                    "internal_error"
                                  ]
                                },
                                "message": {"type": "string"},
                                "position": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
                                "annotation_index": {
                                  "anyOf": [{"type": "integer"}, {"type": "null"}]
                                }
                              },
                              "required": ["code", "message", "position", "annotation_index"]
                            },
                            {"type": "null"}
                          ]
                        }
                      },
                      "required": ["index", "result", "error"]
                    }
                  }
                },
                "required": ["records"]
              },
              {
                "type": "object",
                "properties": {
                  "columns": {"type": "array", "items": {"type": "string"}},
                  "rows": {
                    "type": "array",
                    "items": {
                      "type": "array",
                      "items": {
                        "anyOf": [
                          {"type": "string"},
                          {"type": "number"},
                          {"type": "boolean"},
                          {"type": "null"}
                        ]
                      }
                    }
                  },
                  "notices": {"type": "array", "items": {"type": "string"}}
                },
                "required": ["columns", "rows", "notices"]
              },
              {"type": "null"}
            ]
          },
          "error": {
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "code": {
                    "type": "string",
                    "enum": [
                      "invalid_arguments",
                      "parse_error",
                      "missing_context",
                      "invalid_input",
                      "unknown_reference",
                      "unsupported_calculation",
                      "invalid_result",
                      "request_limit",
                      "result_limit",
                      "missing_dependency",
                      "internal_error"
                    ]
                  },
                  "message": {"type": "string"},
                  "position": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
                  "annotation_index": {"anyOf": [{"type": "integer"}, {"type": "null"}]}
                },
                "required": ["code", "message", "position", "annotation_index"]
              },
              {"type": "null"}
            ]
          }
        },
        "required": ["response_schema_version", "package_version", "data", "error"]
      }
    }
  },
  {
    "toolset": "mass",
    "wire": {
      "name": "generate_fragments",
      "title": "Generate fragment series",
      "description": "Calculates the a, b, c, x, y or z ions of a ProForma peptide, by series, then position, then charge, each in the order given. Use format table for whole series: the default format stops at 100 ions. With several chains, each label names its chain as n@. z is the radical (z-dot).",
      "annotations": {
        "readOnlyHint": true,
        "destructiveHint": false,
        "idempotentHint": true,
        "openWorldHint": false
      },
      "inputSchema": {
        "type": "object",
        "properties": {
          "request": {
            "description": "The series to generate.",
            "type": "object",
            "properties": {
              "analyte": {
                "description": "The peptide in ProForma: [Acetyl]-PEM[Oxidation]K.",
                "type": "string",
                "minLength": 1,
                "maxLength": 16384
              },
              "series": {
                "description": "The ion series.",
                "type": "array",
                "minItems": 1,
                "maxItems": 6,
                "default": ["b", "y"],
                "items": {"type": "string", "enum": ["a", "b", "c", "x", "y", "z"]}
              },
              "charges": {
                "description": "The charges of each ion.",
                "type": "array",
                "minItems": 1,
                "maxItems": 10,
                "default": [1],
                "items": {
                  "description": "Not 0; negative for negative mode.",
                  "type": "integer",
                  "minimum": -10000,
                  "maximum": 10000
                }
              },
              "positions": {
                "description": "Ion numbers, below the peptide's length. All by default.",
                "type": "array",
                "minItems": 1,
                "items": {"type": "integer", "minimum": 1, "maximum": 10000}
              },
              "properties": {
                "description": "What to calculate: mass (Da, of the charged ion), mz, formula, composition.",
                "type": "array",
                "minItems": 1,
                "maxItems": 4,
                "default": ["mass", "mz"],
                "items": {
                  "description": "What to calculate.",
                  "type": "string",
                  "enum": ["mass", "mz", "formula", "composition"]
                }
              },
              "mass_type": {
                "description": "average uses standard atomic weights.",
                "type": "string",
                "enum": ["monoisotopic", "average"],
                "default": "monoisotopic"
              },
              "format": {
                "description": "records gives every field, for 100 items at most. table gives short rows, as many as fit 512 KiB.",
                "type": "string",
                "enum": ["records", "table"],
                "default": "records"
              }
            },
            "required": ["analyte"],
            "additionalProperties": false
          }
        },
        "required": ["request"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "response_schema_version": {"type": "integer"},
          "package_version": {"type": "string"},
          "data": {
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "records": {
                    "type": "array",
                    "items": {
                      "type": "object",
                      "properties": {
                        "index": {"type": "integer"},
                        "result": {
                          "anyOf": [
                            {
                              "type": "object",
                              "properties": {
                                "status": {
                                  "type": "string",
                                  "enum": ["success", "partial", "error"]
                                },
                                "ion": {
                                  "type": "object",
                                  "properties": {
                                    "canonical": {"type": "string"},
                                    "annotation": {"type": "object"},
                                    "sequence": {"anyOf": [{"type": "string"}, {"type": "null"}]},
                                    "notices": {"type": "array", "items": {"type": "string"}}
                                  },
                                  "required": ["canonical", "annotation", "sequence", "notices"]
                                },
                                "mode": {"type": "string", "enum": ["complete", "offsets"]},
                                "context_source": {
                                  "type": "string",
                                  "enum": ["analyte", "embedded", "resolved", "none", "ignored"]
                                },
                                "charge": {"type": "integer"},
                                "mass_type": {
                                  "type": "string",
                                  "enum": ["monoisotopic", "average"]
                                },
                                "mass_basis": {
                                  "type": "string",
                                  "enum": ["charged_species", "offsets_and_modifiers"]
                                },
                                "mass_da": {"anyOf": [{"type": "number"}, {"type": "null"}]},
                                "mz_th": {"anyOf": [{"type": "number"}, {"type": "null"}]},
                                "formula": {"anyOf": [{"type": "string"}, {"type": "null"}]},
                                "composition": {
                                  "anyOf": [
                                    {"type": "object", "additionalProperties": {"type": "integer"}},
                                    {"type": "null"}
                                  ]
                                },
                                "property_errors": {
                                  "type": "object",
                                  "additionalProperties": {
                                    "type": "object",
                                    "properties": {
                                      "code": {
                                        "type": "string",
                                        "enum": [
                                          "invalid_arguments",
                                          "parse_error",
                                          "missing_context",
                                          "invalid_input",
                                          "unknown_reference",
                                          "unsupported_calculation",
                                          "invalid_result",
                                          "request_limit",
                                          "result_limit",
                                          "missing_dependency",
                                          "internal_error"
                                        ]
                                      },
                                      "message": {"type": "string"},
                                      "position": {
                                        "anyOf": [{"type": "integer"}, {"type": "null"}]
                                      },
                                      "annotation_index": {
                                        "anyOf": [{"type": "integer"}, {"type": "null"}]
                                      }
                                    },
                                    "required": ["code", "message", "position", "annotation_index"]
                                  }
                                }
                              },
                              "required": [
                                "status",
                                "ion",
                                "mode",
                                "context_source",
                                "charge",
                                "mass_type",
                                "mass_basis",
                                "mass_da",
                                "mz_th",
                                "formula",
                                "composition",
                                "property_errors"
                              ]
                            },
                            {"type": "null"}
                          ]
                        },
                        "error": {
                          "anyOf": [
                            {
                              "type": "object",
                              "properties": {
                                "code": {
                                  "type": "string",
                                  "enum": [
                                    "invalid_arguments",
                                    "parse_error",
                                    "missing_context",
                                    "invalid_input",
                                    "unknown_reference",
                                    "unsupported_calculation",
                                    "invalid_result",
                                    "request_limit",
                                    "result_limit",
                                    "missing_dependency",
                                    "internal_error"
                                  ]
                                },
                                "message": {"type": "string"},
                                "position": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
                                "annotation_index": {
                                  "anyOf": [{"type": "integer"}, {"type": "null"}]
                                }
                              },
                              "required": ["code", "message", "position", "annotation_index"]
                            },
                            {"type": "null"}
                          ]
                        }
                      },
                      "required": ["index", "result", "error"]
                    }
                  }
                },
                "required": ["records"]
              },
              {
                "type": "object",
                "properties": {
                  "columns": {"type": "array", "items": {"type": "string"}},
                  "rows": {
                    "type": "array",
                    "items": {
                      "type": "array",
                      "items": {
                        "anyOf": [
                          {"type": "string"},
                          {"type": "number"},
                          {"type": "boolean"},
                          {"type": "null"}
                        ]
                      }
                    }
                  },
                  "notices": {"type": "array", "items": {"type": "string"}}
                },
                "required": ["columns", "rows", "notices"]
              },
              {"type": "null"}
            ]
          },
          "error": {
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "code": {
                    "type": "string",
                    "enum": [
                      "invalid_arguments",
                      "parse_error",
                      "missing_context",
                      "invalid_input",
                      "unknown_reference",
                      "unsupported_calculation",
                      "invalid_result",
                      "request_limit",
                      "result_limit",
                      "missing_dependency",
                      "internal_error"
                    ]
                  },
                  "message": {"type": "string"},
                  "position": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
                  "annotation_index": {"anyOf": [{"type": "integer"}, {"type": "null"}]}
                },
                "required": ["code", "message", "position", "annotation_index"]
              },
              {"type": "null"}
            ]
          }
        },
        "required": ["response_schema_version", "package_version", "data", "error"]
      }
    }
  },
  {
    "toolset": "mass",
    "wire": {
      "name": "match_mz",
      "title": "Match an m/z to candidates",
      "description": "Compares one observed m/z with the candidate labels given, and ranks those within the tolerance. Errors are observed minus theoretical. It searches nothing, and a match is not an identification.",
      "annotations": {
        "readOnlyHint": true,
        "destructiveHint": false,
        "idempotentHint": true,
        "openWorldHint": false
      },
      "inputSchema": {
        "type": "object",
        "properties": {
          "request": {
            "description": "The peak and its candidates.",
            "type": "object",
            "properties": {
              "observed_mz": {
                "description": "The measured m/z.",
                "type": "number",
                "exclusiveMinimum": 0
              },
              "candidates": {
                "description": "The labels to try.",
                "type": "array",
                "minItems": 1,
                "items": {
                  "description": "A label, and the peptide that it refers to.",
                  "type": "object",
                  "properties": {
                    "annotation": {
                      "description": "One mzPAF label (y3^2, b5-H2O, m2:4, p, IK, r[TMT126], f{C13H9}), or a dictionary from another result.",
                      "anyOf": [
                        {"type": "string", "minLength": 1, "maxLength": 16384},
                        {"type": "object"}
                      ]
                    },
                    "analyte": {
                      "description": "The whole peptide in ProForma: PEM[Oxidation]K. Its /charge is ignored. With // or +, n@ in the label picks the nth chain.",
                      "type": "string",
                      "minLength": 1,
                      "maxLength": 16384
                    },
                    "analytes": {
                      "description": "Instead of analyte, for a mixture: n@ in the label picks the reference, 1 by default.",
                      "type": "array",
                      "minItems": 1,
                      "maxItems": 100,
                      "items": {
                        "type": "object",
                        "properties": {
                          "reference": {
                            "description": "The n of n@; each once.",
                            "type": "integer",
                            "minimum": 0,
                            "maximum": 10000
                          },
                          "sequence": {
                            "description": "ProForma.",
                            "type": "string",
                            "minLength": 1,
                            "maxLength": 16384
                          }
                        },
                        "required": ["reference", "sequence"],
                        "additionalProperties": false
                      }
                    }
                  },
                  "required": ["annotation"],
                  "additionalProperties": false
                }
              },
              "tolerance": {
                "description": "The boundary counts as a match.",
                "type": "number",
                "minimum": 0,
                "default": 10
              },
              "tolerance_unit": {
                "description": "da is a difference in m/z.",
                "type": "string",
                "enum": ["ppm", "da"],
                "default": "ppm"
              },
              "mass_type": {
                "description": "average uses standard atomic weights.",
                "type": "string",
                "enum": ["monoisotopic", "average"],
                "default": "monoisotopic"
              },
              "format": {
                "description": "records gives every field, for 100 items at most. table gives short rows, as many as fit 512 KiB.",
                "type": "string",
                "enum": ["records", "table"],
                "default": "records"
              }
            },
            "required": ["observed_mz", "candidates"],
            "additionalProperties": false
          }
        },
        "required": ["request"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "response_schema_version": {"type": "integer"},
          "package_version": {"type": "string"},
          "data": {
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "candidates": {
                    "type": "array",
                    "items": {
                      "type": "object",
                      "properties": {
                        "index": {"type": "integer"},
                        "result": {
                          "anyOf": [
                            {
                              "type": "object",
                              "properties": {
                                "status": {
                                  "type": "string",
                                  "enum": ["success", "partial", "error"]
                                },
                                "ion": {
                                  "type": "object",
                                  "properties": {
                                    "canonical": {"type": "string"},
                                    "annotation": {"type": "object"},
                                    "sequence": {"anyOf": [{"type": "string"}, {"type": "null"}]},
                                    "notices": {"type": "array", "items": {"type": "string"}}
                                  },
                                  "required": ["canonical", "annotation", "sequence", "notices"]
                                },
                                "mode": {"type": "string", "enum": ["complete", "offsets"]},
                                "context_source": {
                                  "type": "string",
                                  "enum": ["analyte", "embedded", "resolved", "none", "ignored"]
                                },
                                "charge": {"type": "integer"},
                                "mass_type": {
                                  "type": "string",
                                  "enum": ["monoisotopic", "average"]
                                },
                                "mass_basis": {
                                  "type": "string",
                                  "enum": ["charged_species", "offsets_and_modifiers"]
                                },
                                "mass_da": {"anyOf": [{"type": "number"}, {"type": "null"}]},
                                "mz_th": {"anyOf": [{"type": "number"}, {"type": "null"}]},
                                "formula": {"anyOf": [{"type": "string"}, {"type": "null"}]},
                                "composition": {
                                  "anyOf": [
                                    {"type": "object", "additionalProperties": {"type": "integer"}},
                                    {"type": "null"}
                                  ]
                                },
                                "property_errors": {
                                  "type": "object",
                                  "additionalProperties": {
                                    "type": "object",
                                    "properties": {
                                      "code": {
                                        "type": "string",
                                        "enum": [
                                          "invalid_arguments",
                                          "parse_error",
                                          "missing_context",
                                          "invalid_input",
                                          "unknown_reference",
                                          "unsupported_calculation",
                                          "invalid_result",
                                          "request_limit",
                                          "result_limit",
                                          "missing_dependency",
                                          "internal_error"
                                        ]
                                      },
                                      "message": {"type": "string"},
                                      "position": {
                                        "anyOf": [{"type": "integer"}, {"type": "null"}]
                                      },
                                      "annotation_index": {
                                        "anyOf": [{"type": "integer"}, {"type": "null"}]
                                      }
                                    },
                                    "required": ["code", "message", "position", "annotation_index"]
                                  }
                                }
                              },
                              "required": [
                                "status",
                                "ion",
                                "mode",
                                "context_source",
                                "charge",
                                "mass_type",
                                "mass_basis",
                                "mass_da",
                                "mz_th",
                                "formula",
                                "composition",
                                "property_errors"
                              ]
                            },
                            {"type": "null"}
                          ]
                        },
                        "error": {
                          "anyOf": [
                            {
                              "type": "object",
                              "properties": {
                                "code": {
                                  "type": "string",
                                  "enum": [
                                    "invalid_arguments",
                                    "parse_error",
                                    "missing_context",
                                    "invalid_input",
                                    "unknown_reference",
                                    "unsupported_calculation",
                                    "invalid_result",
                                    "request_limit",
                                    "result_limit",
                                    "missing_dependency",
                                    "internal_error"
                                  ]
                                },
                                "message": {"type": "string"},
                                "position": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
                                "annotation_index": {
                                  "anyOf": [{"type": "integer"}, {"type": "null"}]
                                }
                              },
                              "required": ["code", "message", "position", "annotation_index"]
                            },
                            {"type": "null"}
                          ]
                        },
                        "delta_th": {"anyOf": [{"type": "number"}, {"type": "null"}]},
                        "delta_ppm": {"anyOf": [{"type": "number"}, {"type": "null"}]},
                        "matched": {"type": "boolean"}
                      },
                      "required": ["index", "result", "error", "delta_th", "delta_ppm", "matched"]
                    }
                  },
                  "observed_mz": {"type": "number"},
                  "tolerance": {"type": "number"},
                  "tolerance_unit": {"type": "string", "enum": ["ppm", "da"]},
                  "matching_indices": {"type": "array", "items": {"type": "integer"}},
                  "interpretation": {"type": "string"}
                },
                "required": [
                  "candidates",
                  "observed_mz",
                  "tolerance",
                  "tolerance_unit",
                  "matching_indices",
                  "interpretation"
                ]
              },
              {
                "type": "object",
                "properties": {
                  "observed_mz": {"type": "number"},
                  "tolerance": {"type": "number"},
                  "tolerance_unit": {"type": "string", "enum": ["ppm", "da"]},
                  "matching_indices": {"type": "array", "items": {"type": "integer"}},
                  "interpretation": {"type": "string"},
                  "columns": {"type": "array", "items": {"type": "string"}},
                  "rows": {
                    "type": "array",
                    "items": {
                      "type": "array",
                      "items": {
                        "anyOf": [
                          {"type": "string"},
                          {"type": "number"},
                          {"type": "boolean"},
                          {"type": "null"}
                        ]
                      }
                    }
                  },
                  "notices": {"type": "array", "items": {"type": "string"}}
                },
                "required": [
                  "observed_mz",
                  "tolerance",
                  "tolerance_unit",
                  "matching_indices",
                  "interpretation",
                  "columns",
                  "rows",
                  "notices"
                ]
              },
              {"type": "null"}
            ]
          },
          "error": {
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "code": {
                    "type": "string",
                    "enum": [
                      "invalid_arguments",
                      "parse_error",
                      "missing_context",
                      "invalid_input",
                      "unknown_reference",
                      "unsupported_calculation",
                      "invalid_result",
                      "request_limit",
                      "result_limit",
                      "missing_dependency",
                      "internal_error"
                    ]
                  },
                  "message": {"type": "string"},
                  "position": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
                  "annotation_index": {"anyOf": [{"type": "integer"}, {"type": "null"}]}
                },
                "required": ["code", "message", "position", "annotation_index"]
              },
              {"type": "null"}
            ]
          }
        },
        "required": ["response_schema_version", "package_version", "data", "error"]
      }
    }
  },
  {
    "toolset": "mass",
    "wire": {
      "name": "inspect_peptides",
      "title": "Read and weigh peptides",
      "description": "Reads peptides in ProForma or as MaxQuant, Spectronaut, MSFragger, Comet, DIA-NN, OpenMS, Skyline, Sage, Casanovo or PEAKS spell them, such as _AM(ox)K_, n[43]AM[147]K or K.AM[15.9949]K.A. Gives the ProForma that the other tools need, the spelling assumed, neutral monoisotopic and average mass, formula, m/z by charge and, on request, the isotope envelope. Read `warnings`: some spellings hide fixed modifications or round masses. When `ambiguous` is true, the text has further readings in `alternatives`. Each peptide succeeds or fails on its own.",
      "annotations": {
        "readOnlyHint": true,
        "destructiveHint": false,
        "idempotentHint": true,
        "openWorldHint": false
      },
      "inputSchema": {
        "type": "object",
        "properties": {
          "request": {
            "description": "The peptides and what to report.",
            "type": "object",
            "properties": {
              "peptides": {
                "description": "Peptide texts, one peptide each.",
                "type": "array",
                "minItems": 1,
                "maxItems": 100,
                "items": {"type": "string", "minLength": 1}
              },
              "fixed_modifications": {
                "description": "Added to each unmodified site, e.g. \"Carbamidomethyl@C\", \"TMT6plex@K,N-term\", \"+57.021464@C\". Give [] if the search had none.",
                "type": "array",
                "maxItems": 20,
                "items": {"type": "string", "minLength": 1, "maxLength": 200}
              },
              "spelling": {
                "description": "The program that wrote the texts, if known. By default each text is recognised on its own.",
                "type": "string",
                "enum": [
                  "proforma",
                  "maxquant",
                  "spectronaut",
                  "msfragger",
                  "comet",
                  "diann",
                  "openms",
                  "skyline",
                  "sage",
                  "casanovo",
                  "peaks",
                  "iupac"
                ]
              },
              "charges": {
                "description": "Nonzero charges for m/z; negative ones remove protons. By default the charge in the text, or else 1, 2 and 3.",
                "type": "array",
                "minItems": 1,
                "maxItems": 10,
                "items": {
                  "description": "Not 0; negative for negative mode.",
                  "type": "integer",
                  "minimum": -10000,
                  "maximum": 10000
                }
              },
              "isotope_envelope": {
                "description": "Also give the isotope peaks.",
                "type": "boolean",
                "default": false
              }
            },
            "required": ["peptides"],
            "additionalProperties": false
          }
        },
        "required": ["request"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "response_schema_version": {"type": "integer"},
          "package_version": {"type": "string"},
          "data": {
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "records": {
                    "type": "array",
                    "items": {
                      "type": "object",
                      "properties": {
                        "index": {"type": "integer"},
                        "result": {
                          "anyOf": [
                            {
                              "type": "object",
                              "properties": {
                                "ambiguous": {"type": "boolean"},
                                "alternatives": {
                                  "type": "array",
                                  "items": {
                                    "type": "object",
                                    "properties": {
                                      "proforma": {"type": "string"},
                                      "spelling": {
                                        "type": "string",
                                        "enum": [
                                          "proforma",
                                          "maxquant",
                                          "spectronaut",
                                          "msfragger",
                                          "comet",
                                          "diann",
                                          "openms",
                                          "skyline",
                                          "sage",
                                          "casanovo",
                                          "peaks",
                                          "iupac"
                                        ]
                                      },
                                      "sequence": {"type": "string"},
                                      "charge": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
                                      "mass_da": {"type": "number"},
                                      "average_mass_da": {"type": "number"},
                                      "formula": {"anyOf": [{"type": "string"}, {"type": "null"}]},
                                      "mz_by_charge": {
                                        "type": "object",
                                        "additionalProperties": {"type": "number"}
                                      },
                                      "isotope_envelope": {
                                        "anyOf": [
                                          {
                                            "type": "array",
                                            "items": {
                                              "type": "object",
                                              "properties": {
                                                "isotope": {"type": "integer"},
                                                "mass_da": {"type": "number"},
                                                "relative_intensity": {"type": "number"},
                                                "mz_by_charge": {
                                                  "type": "object",
                                                  "additionalProperties": {"type": "number"}
                                                }
                                              },
                                              "required": [
                                                "isotope",
                                                "mass_da",
                                                "relative_intensity",
                                                "mz_by_charge"
                                              ]
                                            }
                                          },
                                          {"type": "null"}
                                        ]
                                      },
                                      "warnings": {"type": "array", "items": {"type": "string"}}
                                    },
                                    "required": [
                                      "proforma",
                                      "spelling",
                                      "sequence",
                                      "charge",
                                      "mass_da",
                                      "average_mass_da",
                                      "formula",
                                      "mz_by_charge",
                                      "isotope_envelope",
                                      "warnings"
                                    ]
                                  }
                                },
                                "proforma": {"type": "string"},
                                "spelling": {
                                  "type": "string",
                                  "enum": [
                                    "proforma",
                                    "maxquant",
                                    "spectronaut",
                                    "msfragger",
                                    "comet",
                                    "diann",
                                    "openms",
                                    "skyline",
                                    "sage",
                                    "casanovo",
                                    "peaks",
                                    "iupac"
                                  ]
                                },
                                "sequence": {"type": "string"},
                                "charge": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
                                "mass_da": {"type": "number"},
                                "average_mass_da": {"type": "number"},
                                "formula": {"anyOf": [{"type": "string"}, {"type": "null"}]},
                                "mz_by_charge": {
                                  "type": "object",
                                  "additionalProperties": {"type": "number"}
                                },
                                "isotope_envelope": {
                                  "anyOf": [
                                    {
                                      "type": "array",
                                      "items": {
                                        "type": "object",
                                        "properties": {
                                          "isotope": {"type": "integer"},
                                          "mass_da": {"type": "number"},
                                          "relative_intensity": {"type": "number"},
                                          "mz_by_charge": {
                                            "type": "object",
                                            "additionalProperties": {"type": "number"}
                                          }
                                        },
                                        "required": [
                                          "isotope",
                                          "mass_da",
                                          "relative_intensity",
                                          "mz_by_charge"
                                        ]
                                      }
                                    },
                                    {"type": "null"}
                                  ]
                                },
                                "warnings": {"type": "array", "items": {"type": "string"}}
                              },
                              "required": [
                                "ambiguous",
                                "alternatives",
                                "proforma",
                                "spelling",
                                "sequence",
                                "charge",
                                "mass_da",
                                "average_mass_da",
                                "formula",
                                "mz_by_charge",
                                "isotope_envelope",
                                "warnings"
                              ]
                            },
                            {"type": "null"}
                          ]
                        },
                        "error": {
                          "anyOf": [
                            {
                              "type": "object",
                              "properties": {
                                "code": {
                                  "type": "string",
                                  "enum": [
                                    "invalid_arguments",
                                    "parse_error",
                                    "missing_context",
                                    "invalid_input",
                                    "unknown_reference",
                                    "unsupported_calculation",
                                    "invalid_result",
                                    "request_limit",
                                    "result_limit",
                                    "missing_dependency",
                                    "internal_error"
                                  ]
                                },
                                "message": {"type": "string"},
                                "position": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
                                "annotation_index": {
                                  "anyOf": [{"type": "integer"}, {"type": "null"}]
                                }
                              },
                              "required": ["code", "message", "position", "annotation_index"]
                            },
                            {"type": "null"}
                          ]
                        }
                      },
                      "required": ["index", "result", "error"]
                    }
                  }
                },
                "required": ["records"]
              },
              {"type": "null"}
            ]
          },
          "error": {
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "code": {
                    "type": "string",
                    "enum": [
                      "invalid_arguments",
                      "parse_error",
                      "missing_context",
                      "invalid_input",
                      "unknown_reference",
                      "unsupported_calculation",
                      "invalid_result",
                      "request_limit",
                      "result_limit",
                      "missing_dependency",
                      "internal_error"
                    ]
                  },
                  "message": {"type": "string"},
                  "position": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
                  "annotation_index": {"anyOf": [{"type": "integer"}, {"type": "null"}]}
                },
                "required": ["code", "message", "position", "annotation_index"]
              },
              {"type": "null"}
            ]
          }
        },
        "required": ["response_schema_version", "package_version", "data", "error"]
      }
    }
  },
  {
    "toolset": "mass",
    "wire": {
      "name": "find_modifications",
      "title": "Find modifications",
      "description": "Looks up modifications by name, synonym, part of a name, accession (UNIMOD:35, MOD:00046, XLMOD:02001, RESID:AA0581, GNO:G14660IB) or monoisotopic mass shift, best first. A misspelt name finds the nearest ones. Give `query`, `mass_da` or both, and `residue` to keep only those known on that site. Each match has the ProForma tag to write, its masses, formula, sites and neutral losses.",
      "annotations": {
        "readOnlyHint": true,
        "destructiveHint": false,
        "idempotentHint": true,
        "openWorldHint": false
      },
      "inputSchema": {
        "type": "object",
        "properties": {
          "request": {
            "description": "What to look for.",
            "type": "object",
            "properties": {
              "query": {
                "description": "A name, synonym, part of either, or accession. A number is read as a mass.",
                "type": "string",
                "minLength": 1,
                "maxLength": 300
              },
              "mass_da": {
                "description": "Monoisotopic mass shift, Da; negative for a loss.",
                "type": "number",
                "minimum": -1000000,
                "maximum": 1000000
              },
              "tolerance": {
                "description": "Around the mass. By default 0.01 Da, or its rounding if that is more: 0.5 Da for 80.",
                "type": "number",
                "minimum": 0
              },
              "tolerance_unit": {
                "description": "ppm is relative to the mass shift, not to a peptide.",
                "type": "string",
                "enum": ["da", "ppm"],
                "default": "da"
              },
              "residue": {
                "description": "One-letter codes or a terminus: \"M\", \"STY\", \"N-term\".",
                "type": "string",
                "minLength": 1,
                "maxLength": 100
              },
              "vocabularies": {
                "description": "Where to search, in order. By default unimod, psi-mod and xl-mod. An accession always finds its own.",
                "type": "array",
                "minItems": 1,
                "maxItems": 4,
                "items": {"type": "string", "enum": ["unimod", "psi-mod", "xl-mod", "resid"]}
              },
              "limit": {
                "description": "The most matches to return.",
                "type": "integer",
                "minimum": 1,
                "maximum": 200,
                "default": 10
              },
              "offset": {
                "description": "How many to skip: the next_offset of the previous page.",
                "type": "integer",
                "minimum": 0,
                "default": 0
              }
            },
            "additionalProperties": false
          }
        },
        "required": ["request"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "response_schema_version": {"type": "integer"},
          "package_version": {"type": "string"},
          "data": {
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "total": {"type": "integer"},
                  "offset": {"type": "integer"},
                  "next_offset": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
                  "warnings": {"type": "array", "items": {"type": "string"}},
                  "tolerance_da": {"anyOf": [{"type": "number"}, {"type": "null"}]},
                  "matches": {
                    "type": "array",
                    "items": {
                      "type": "object",
                      "properties": {
                        "name": {"type": "string"},
                        "accession": {"type": "string"},
                        "proforma": {"type": "string"},
                        "match": {
                          "type": "string",
                          "enum": ["accession", "name", "synonym", "partial", "spelling", "mass"]
                        },
                        "mass_da": {"anyOf": [{"type": "number"}, {"type": "null"}]},
                        "average_mass_da": {"anyOf": [{"type": "number"}, {"type": "null"}]},
                        "delta_da": {"anyOf": [{"type": "number"}, {"type": "null"}]},
                        "formula": {"anyOf": [{"type": "string"}, {"type": "null"}]},
                        "charge": {"type": "integer"},
                        "sites": {"type": "array", "items": {"type": "string"}},
                        "classifications": {"type": "array", "items": {"type": "string"}},
                        "neutral_losses": {
                          "type": "array",
                          "items": {
                            "type": "object",
                            "properties": {
                              "formula": {"anyOf": [{"type": "string"}, {"type": "null"}]},
                              "mass_da": {"type": "number"},
                              "sites": {"type": "array", "items": {"type": "string"}}
                            },
                            "required": ["formula", "mass_da", "sites"]
                          }
                        },
                        "synonyms": {"type": "array", "items": {"type": "string"}}
                      },
                      "required": [
                        "name",
                        "accession",
                        "proforma",
                        "match",
                        "mass_da",
                        "average_mass_da",
                        "delta_da",
                        "formula",
                        "charge",
                        "sites",
                        "classifications",
                        "neutral_losses",
                        "synonyms"
                      ]
                    }
                  }
                },
                "required": [
                  "total",
                  "offset",
                  "next_offset",
                  "warnings",
                  "tolerance_da",
                  "matches"
                ]
              },
              {"type": "null"}
            ]
          },
          "error": {
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "code": {
                    "type": "string",
                    "enum": [
                      "invalid_arguments",
                      "parse_error",
                      "missing_context",
                      "invalid_input",
                      "unknown_reference",
                      "unsupported_calculation",
                      "invalid_result",
                      "request_limit",
                      "result_limit",
                      "missing_dependency",
                      "internal_error"
                    ]
                  },
                  "message": {"type": "string"},
                  "position": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
                  "annotation_index": {"anyOf": [{"type": "integer"}, {"type": "null"}]}
                },
                "required": ["code", "message", "position", "annotation_index"]
              },
              {"type": "null"}
            ]
          }
        },
        "required": ["response_schema_version", "package_version", "data", "error"]
      }
    }
  },
  {
    "toolset": "mass",
    "wire": {
      "name": "digest_protein",
      "title": "Digest proteins",
      "description": "Cuts a protein sequence, or every protein of a FASTA text, with an enzyme. Lists the peptides in order of position with start and end (from 1, inclusive), missed cleavages and unmodified neutral monoisotopic mass. Returns one page: `total` counts all peptides, and `next_offset` leads to the rest. For modified masses and m/z, pass peptides to inspect_peptides.",
      "annotations": {
        "readOnlyHint": true,
        "destructiveHint": false,
        "idempotentHint": true,
        "openWorldHint": false
      },
      "inputSchema": {
        "type": "object",
        "properties": {
          "request": {
            "description": "The protein and how to cut it.",
            "type": "object",
            "properties": {
              "sequence": {
                "description": "A protein sequence or FASTA text. Letter case, white space and position numbers are ignored. Up to 8 MiB.",
                "type": "string",
                "minLength": 1
              },
              "enzyme": {
                "description": "trypsin, lys-c, arg-c, glu-c or chymotrypsin (not before P; add /p to cut there too), lys-n, asp-n, v8-de, pepsin, elastase, thermolysin, proteinase-k, proalanase, cnbr, nonspecific or none.",
                "type": "string",
                "minLength": 1,
                "maxLength": 100,
                "default": "trypsin"
              },
              "missed_cleavages": {
                "description": "The most uncut sites in a peptide.",
                "type": "integer",
                "minimum": 0,
                "maximum": 1000,
                "default": 0
              },
              "semi_specific": {
                "description": "Only one end of a peptide needs to be a cleavage site or an end of the protein.",
                "type": "boolean",
                "default": false
              },
              "min_length": {
                "description": "The fewest residues in a peptide.",
                "type": "integer",
                "minimum": 1,
                "default": 1
              },
              "max_length": {
                "description": "The most residues in a peptide; no limit by default.",
                "type": "integer",
                "minimum": 1
              },
              "limit": {
                "description": "The most peptides on a page.",
                "type": "integer",
                "minimum": 1,
                "maximum": 2000,
                "default": 100
              },
              "offset": {
                "description": "How many to skip: the next_offset of the previous page.",
                "type": "integer",
                "minimum": 0,
                "default": 0
              }
            },
            "required": ["sequence"],
            "additionalProperties": false
          }
        },
        "required": ["request"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "response_schema_version": {"type": "integer"},
          "package_version": {"type": "string"},
          "data": {
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "enzyme": {"type": "string"},
                  "rule": {"type": "string"},
                  "protein_count": {"type": "integer"},
                  "residue_count": {"type": "integer"},
                  "total": {"type": "integer"},
                  "offset": {"type": "integer"},
                  "next_offset": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
                  "warnings": {"type": "array", "items": {"type": "string"}},
                  "peptides": {
                    "type": "array",
                    "items": {
                      "type": "object",
                      "properties": {
                        "sequence": {"type": "string"},
                        "protein": {"anyOf": [{"type": "string"}, {"type": "null"}]},
                        "start": {"type": "integer"},
                        "end": {"type": "integer"},
                        "missed_cleavages": {"type": "integer"},
                        "mass_da": {"anyOf": [{"type": "number"}, {"type": "null"}]}
                      },
                      "required": [
                        "sequence",
                        "protein",
                        "start",
                        "end",
                        "missed_cleavages",
                        "mass_da"
                      ]
                    }
                  }
                },
                "required": [
                  "enzyme",
                  "rule",
                  "protein_count",
                  "residue_count",
                  "total",
                  "offset",
                  "next_offset",
                  "warnings",
                  "peptides"
                ]
              },
              {"type": "null"}
            ]
          },
          "error": {
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "code": {
                    "type": "string",
                    "enum": [
                      "invalid_arguments",
                      "parse_error",
                      "missing_context",
                      "invalid_input",
                      "unknown_reference",
                      "unsupported_calculation",
                      "invalid_result",
                      "request_limit",
                      "result_limit",
                      "missing_dependency",
                      "internal_error"
                    ]
                  },
                  "message": {"type": "string"},
                  "position": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
                  "annotation_index": {"anyOf": [{"type": "integer"}, {"type": "null"}]}
                },
                "required": ["code", "message", "position", "annotation_index"]
              },
              {"type": "null"}
            ]
          }
        },
        "required": ["response_schema_version", "package_version", "data", "error"]
      }
    }
  },
  {
    "toolset": "reaction",
    "wire": {
      "name": "inspect_structure",
      "title": "Inspect a structure",
      "description": "Tell what an XYZ, GJF, PDB or mmCIF file holds, at once and without the engine: formula, chains, ligands and their copies, hydrogens, alternate locations, atom numbers, and the problems for which other tools would refuse it. Call it first. With product_pdb it lists the bonds that change. With ligand_id it lists the atoms of that ligand and the residues around it, and checks only those.",
      "annotations": {
        "readOnlyHint": true,
        "destructiveHint": false,
        "idempotentHint": true,
        "openWorldHint": false
      },
      "inputSchema": {
        "type": "object",
        "properties": {
          "input_pdb": {
            "type": "string",
            "description": "The structure: PDB, mmCIF, XYZ or GJF, gzipped or not; 64 MiB at most.",
            "minLength": 1
          },
          "product_pdb": {
            "type": "string",
            "description": "A second structure with the same atoms in the same order, to compare.",
            "minLength": 1
          },
          "distances": {
            "type": "array",
            "maxItems": 30,
            "description": "Pairs of atoms to measure, each by number from 1 or by name: [[70, 80], [\"PRE 352 C3\", \"A:ARG:89:NE\"]].",
            "items": {
              "type": "array",
              "minItems": 2,
              "maxItems": 2,
              "items": {"anyOf": [{"type": "integer"}, {"type": "string"}]}
            }
          },
          "ligand_id": {
            "type": "string",
            "description": "Residues to look at: names (PRE,SAM), numbers (352, A:123) or A:SAM:123.",
            "minLength": 1
          },
          "radius_angstrom": {
            "type": "number",
            "minimum": 0,
            "description": "List residues this close to ligand_id, in Å; default 2.6."
          },
          "ligand_charge": {
            "type": "string",
            "description": "Ligand charges (PRE:-2,SAM:1), to check against the residues.",
            "minLength": 1
          }
        },
        "required": ["input_pdb"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "schema_version": {"type": "string", "enum": ["1.2"]},
          "status": {
            "type": "string",
            "enum": [
              "ok",
              "failed",
              "queued",
              "running",
              "cancelled",
              "summary_missing",
              "summary_parse_error",
              "summary_run_mismatch"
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
          },
          "verdict": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "hint": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "potential": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "data": {
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "problems": {"type": "array", "items": {"type": "object"}},
                  "format": {"type": "string", "enum": ["xyz", "gjf", "pdb", "mmcif"]},
                  "n_frames": {"type": "integer"},
                  "n_atoms": {"type": "integer"},
                  "formula": {"type": "string"},
                  "n_hydrogens": {"type": "integer"},
                  "n_electrons_if_neutral": {"type": "integer"},
                  "charge": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
                  "multiplicity": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
                  "chains": {"type": "array", "items": {"type": "object"}},
                  "ligands": {"type": "array", "items": {"type": "object"}},
                  "n_waters": {"type": "integer"},
                  "n_link_hydrogens": {"type": "integer"},
                  "alternate_locations": {"type": "array", "items": {"type": "string"}},
                  "repairs": {"type": "array", "items": {"type": "string"}},
                  "distances": {"type": "array", "items": {"type": "object"}},
                  "bond_changes": {
                    "anyOf": [
                      {
                        "type": "object",
                        "properties": {
                          "formed": {
                            "type": "array",
                            "items": {
                              "type": "object",
                              "properties": {
                                "atoms": {"type": "array", "items": {"type": "integer"}},
                                "names": {"type": "array", "items": {"type": "string"}},
                                "reactant_angstrom": {"type": "number"},
                                "product_angstrom": {"type": "number"}
                              },
                              "required": [
                                "atoms",
                                "names",
                                "reactant_angstrom",
                                "product_angstrom"
                              ]
                            }
                          },
                          "broken": {
                            "type": "array",
                            "items": {
                              "type": "object",
                              "properties": {
                                "atoms": {"type": "array", "items": {"type": "integer"}},
                                "names": {"type": "array", "items": {"type": "string"}},
                                "reactant_angstrom": {"type": "number"},
                                "product_angstrom": {"type": "number"}
                              },
                              "required": [
                                "atoms",
                                "names",
                                "reactant_angstrom",
                                "product_angstrom"
                              ]
                            }
                          }
                        },
                        "required": ["formed", "broken"]
                      },
                      {"type": "null"}
                    ]
                  },
                  "pocket": {"anyOf": [{"type": "object"}, {"type": "null"}]},
                  "atoms": {"type": "array", "items": {"type": "string"}},
                  "omitted": {"type": "array", "items": {"type": "string"}}
                },
                "required": [
                  "problems",
                  "format",
                  "n_frames",
                  "n_atoms",
                  "formula",
                  "n_hydrogens",
                  "n_electrons_if_neutral",
                  "charge",
                  "multiplicity",
                  "chains",
                  "ligands",
                  "n_waters",
                  "n_link_hydrogens",
                  "alternate_locations",
                  "repairs",
                  "distances",
                  "bond_changes",
                  "pocket",
                  "atoms",
                  "omitted"
                ]
              },
              {"type": "null"}
            ]
          },
          "progress": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "warnings": {"type": "array", "items": {"type": "string"}},
          "files": {"type": "object", "additionalProperties": {"type": "string"}},
          "run_id": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "exit_code": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
          "out_dir": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "summary": {"type": "object"},
          "argv": {"type": "array", "items": {"type": "string"}},
          "stdout_tail": {"type": "string"},
          "stderr_tail": {"type": "string"}
        },
        "required": [
          "schema_version",
          "status",
          "error",
          "verdict",
          "hint",
          "potential",
          "data",
          "progress",
          "warnings",
          "files",
          "run_id",
          "exit_code",
          "out_dir",
          "summary",
          "argv",
          "stdout_tail",
          "stderr_tail"
        ]
      }
    }
  },
  {
    "toolset": "reaction",
    "wire": {
      "name": "optimize_geometry",
      "title": "Optimise a geometry",
      "description": "Relax a structure to the nearest energy minimum. The result is files.final_geometry_xyz, with a PDB twin for PDB input. A run that does not converge is failed.",
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": false,
        "idempotentHint": false,
        "openWorldHint": false
      },
      "inputSchema": {
        "description": "The finer settings of a back end.",
        "type": "object",
        "properties": {
          "input_pdb": {
            "type": "string",
            "description": "Structure: PDB, mmCIF, XYZ or GJF.",
            "minLength": 1
          },
          "opt_mode": {
            "type": "string",
            "enum": ["grad", "hess", "lbfgs", "rfo"],
            "description": "grad is L-BFGS; hess is RFO, with a Hessian.",
            "default": "grad"
          },
          "thresh": {
            "type": "string",
            "enum": ["gau_loose", "gau", "gau_tight", "gau_vtight", "baker", "never"],
            "description": "Convergence preset; default gau."
          },
          "dump_trajectory": {
            "type": "boolean",
            "description": "Keep every cycle, so that a stopped run can go on.",
            "default": true
          },
          "solvent_model": {
            "type": "string",
            "enum": ["alpb", "cpcmx", "pcm", "smd"],
            "description": "Default alpb; pcm and smd are for backend dft."
          },
          "workers": {"type": "integer", "description": "UMA workers; default 1.", "minimum": 1},
          "workers_per_node": {
            "type": "integer",
            "description": "UMA workers on each node.",
            "minimum": 1
          },
          "backend": {
            "description": "Potential. xtb (GFN2-xTB) needs no GPU or weights.",
            "type": "string",
            "enum": ["xtb", "uma", "orb", "mace", "aimnet2", "dft"]
          },
          "precision": {
            "type": "string",
            "enum": ["tf32", "fp32", "fp64"],
            "description": "Of an MLIP."
          },
          "solvent": {
            "type": "string",
            "description": "Implicit solvent, e.g. water.",
            "minLength": 1
          },
          "freeze_atoms": {
            "type": "string",
            "description": "Atoms to hold, from 1: 1-69,94; or none.",
            "minLength": 1
          },
          "charge": {
            "type": "integer",
            "description": "Total charge; required for XYZ. Beats ligand_charge."
          },
          "ligand_charge": {
            "type": "string",
            "description": "Ligand charges (PRE:-2,SAM:1), to derive the total of a PDB.",
            "minLength": 1
          },
          "multiplicity": {"type": "integer", "description": "2S+1; default 1.", "minimum": 1},
          "func_basis": {
            "type": "string",
            "description": "DFT method; default wb97m-v/def2-svp.",
            "minLength": 1
          },
          "dft_engine": {
            "type": "string",
            "enum": ["gpu", "cpu"],
            "description": "Default gpu if installed, else cpu."
          },
          "out_dir": {
            "type": "string",
            "description": "Output folder; default a new one.",
            "minLength": 1
          },
          "resources": {
            "type": "object",
            "description": "Under Slurm only.",
            "properties": {
              "partition": {
                "type": "string",
                "description": "Partition.",
                "pattern": "^\\w[\\w.,-]*$"
              },
              "account": {
                "type": "string",
                "description": "Account to charge.",
                "pattern": "^\\w[\\w.,-]*$"
              },
              "gpus": {"type": "integer", "minimum": 0, "description": "GPUs."},
              "cpus": {"type": "integer", "minimum": 1, "description": "CPU cores."},
              "memory_gb": {"type": "number", "exclusiveMinimum": 0, "description": "Memory, GiB."},
              "time_minutes": {"type": "integer", "minimum": 1, "description": "Time limit."}
            },
            "additionalProperties": false
          },
          "dry_run": {"type": "boolean", "description": "Only check options and charge."},
          "extra_args": {
            "type": "array",
            "description": "Further pdb2reaction options, one token each.",
            "items": {"type": "string"}
          },
          "timeout_seconds": {
            "type": "number",
            "description": "Stop the run after this long.",
            "exclusiveMinimum": 0
          },
          "wait_seconds": {
            "type": "number",
            "description": "Wait this long, then answer running with a run_id for get_job.",
            "minimum": 0
          },
          "allow": {
            "type": "array",
            "description": "Error codes of input checks to waive.",
            "items": {
              "type": "string",
              "enum": [
                "several_frames",
                "missing_hydrogens",
                "overlapping_atoms",
                "impossible_valence",
                "no_bonds",
                "atom_order",
                "identical_ends",
                "several_copies",
                "missing_ligand_charge",
                "unused_ligand_charge",
                "protonation_mismatch"
              ]
            }
          },
          "ref_pdb": {
            "type": "string",
            "description": "PDB that gives XYZ input its residues.",
            "minLength": 1
          },
          "max_cycles": {
            "type": "integer",
            "description": "Cap on cycles; default 100,000.",
            "minimum": 1
          },
          "coord_type": {
            "type": "string",
            "enum": ["cart", "redund", "dlc", "tric"],
            "description": "Coordinates to optimise in; default cart."
          },
          "print_every": {
            "type": "integer",
            "description": "Cycles between log rows.",
            "minimum": 1,
            "default": 1
          }
        },
        "required": ["input_pdb"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "schema_version": {"type": "string", "enum": ["1.2"]},
          "status": {
            "type": "string",
            "enum": [
              "ok",
              "failed",
              "queued",
              "running",
              "cancelled",
              "summary_missing",
              "summary_parse_error",
              "summary_run_mismatch"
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
          },
          "verdict": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "hint": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "potential": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "data": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "progress": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "warnings": {"type": "array", "items": {"type": "string"}},
          "files": {"type": "object", "additionalProperties": {"type": "string"}},
          "run_id": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "exit_code": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
          "out_dir": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "summary": {"type": "object"},
          "argv": {"type": "array", "items": {"type": "string"}},
          "stdout_tail": {"type": "string"},
          "stderr_tail": {"type": "string"}
        },
        "required": [
          "schema_version",
          "status",
          "error",
          "verdict",
          "hint",
          "potential",
          "data",
          "progress",
          "warnings",
          "files",
          "run_id",
          "exit_code",
          "out_dir",
          "summary",
          "argv",
          "stdout_tail",
          "stderr_tail"
        ]
      }
    }
  },
  {
    "toolset": "reaction",
    "wire": {
      "name": "find_transition_state",
      "title": "Find a transition state",
      "description": "Refine a guess (the highest image of a path or scan) to a saddle point and count its imaginary modes. A transition state has exactly one. Then call run_irc on files.final_geometry_xyz to see what it connects; its Hessian is reused.",
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": false,
        "idempotentHint": false,
        "openWorldHint": false
      },
      "inputSchema": {
        "description": "The finer settings of a back end.",
        "type": "object",
        "properties": {
          "ts_pdb": {
            "type": "string",
            "description": "Saddle guess: PDB, mmCIF, XYZ or GJF.",
            "minLength": 1
          },
          "opt_mode": {
            "type": "string",
            "enum": ["grad", "hess", "dimer", "rsirfo", "trim", "rsprfo"],
            "description": "hess is RS-P-RFO; grad is the dimer method; rsirfo is RS-I-RFO; trim is trust-region image minimisation.",
            "default": "hess"
          },
          "thresh": {
            "type": "string",
            "enum": ["gau_loose", "gau", "gau_tight", "gau_vtight", "baker", "never"],
            "description": "Convergence preset; default baker."
          },
          "flatten": {
            "type": "boolean",
            "description": "Push off surplus imaginary modes and search again."
          },
          "solvent_model": {
            "type": "string",
            "enum": ["alpb", "cpcmx", "pcm", "smd"],
            "description": "Default alpb; pcm and smd are for backend dft."
          },
          "workers": {"type": "integer", "description": "UMA workers; default 1.", "minimum": 1},
          "workers_per_node": {
            "type": "integer",
            "description": "UMA workers on each node.",
            "minimum": 1
          },
          "backend": {
            "description": "Potential. xtb (GFN2-xTB) needs no GPU or weights.",
            "type": "string",
            "enum": ["xtb", "uma", "orb", "mace", "aimnet2", "dft"]
          },
          "precision": {
            "type": "string",
            "enum": ["tf32", "fp32", "fp64"],
            "description": "Of an MLIP."
          },
          "solvent": {
            "type": "string",
            "description": "Implicit solvent, e.g. water.",
            "minLength": 1
          },
          "freeze_atoms": {
            "type": "string",
            "description": "Atoms to hold, from 1: 1-69,94; or none.",
            "minLength": 1
          },
          "charge": {
            "type": "integer",
            "description": "Total charge; required for XYZ. Beats ligand_charge."
          },
          "ligand_charge": {
            "type": "string",
            "description": "Ligand charges (PRE:-2,SAM:1), to derive the total of a PDB.",
            "minLength": 1
          },
          "multiplicity": {"type": "integer", "description": "2S+1; default 1.", "minimum": 1},
          "func_basis": {
            "type": "string",
            "description": "DFT method; default wb97m-v/def2-svp.",
            "minLength": 1
          },
          "dft_engine": {
            "type": "string",
            "enum": ["gpu", "cpu"],
            "description": "Default gpu if installed, else cpu."
          },
          "out_dir": {
            "type": "string",
            "description": "Output folder; default a new one.",
            "minLength": 1
          },
          "resources": {
            "type": "object",
            "description": "Under Slurm only.",
            "properties": {
              "partition": {
                "type": "string",
                "description": "Partition.",
                "pattern": "^\\w[\\w.,-]*$"
              },
              "account": {
                "type": "string",
                "description": "Account to charge.",
                "pattern": "^\\w[\\w.,-]*$"
              },
              "gpus": {"type": "integer", "minimum": 0, "description": "GPUs."},
              "cpus": {"type": "integer", "minimum": 1, "description": "CPU cores."},
              "memory_gb": {"type": "number", "exclusiveMinimum": 0, "description": "Memory, GiB."},
              "time_minutes": {"type": "integer", "minimum": 1, "description": "Time limit."}
            },
            "additionalProperties": false
          },
          "dry_run": {"type": "boolean", "description": "Only check options and charge."},
          "extra_args": {
            "type": "array",
            "description": "Further pdb2reaction options, one token each.",
            "items": {"type": "string"}
          },
          "timeout_seconds": {
            "type": "number",
            "description": "Stop the run after this long.",
            "exclusiveMinimum": 0
          },
          "wait_seconds": {
            "type": "number",
            "description": "Wait this long, then answer running with a run_id for get_job.",
            "minimum": 0
          },
          "allow": {
            "type": "array",
            "description": "Error codes of input checks to waive.",
            "items": {
              "type": "string",
              "enum": [
                "several_frames",
                "missing_hydrogens",
                "overlapping_atoms",
                "impossible_valence",
                "no_bonds",
                "atom_order",
                "identical_ends",
                "several_copies",
                "missing_ligand_charge",
                "unused_ligand_charge",
                "protonation_mismatch"
              ]
            }
          },
          "ref_pdb": {
            "type": "string",
            "description": "PDB that gives XYZ input its residues.",
            "minLength": 1
          },
          "hessian_calc_mode": {
            "type": "string",
            "enum": ["FiniteDifference", "Analytical"],
            "description": "Default FiniteDifference, the only one for xtb."
          },
          "max_cycles": {
            "type": "integer",
            "description": "Cap on cycles; default 100,000.",
            "minimum": 1
          },
          "coord_type": {
            "type": "string",
            "enum": ["cart", "redund", "dlc", "tric"],
            "description": "Coordinates to optimise in; default cart."
          },
          "print_every": {
            "type": "integer",
            "description": "Cycles between log rows.",
            "minimum": 1,
            "default": 1
          }
        },
        "required": ["ts_pdb"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "schema_version": {"type": "string", "enum": ["1.2"]},
          "status": {
            "type": "string",
            "enum": [
              "ok",
              "failed",
              "queued",
              "running",
              "cancelled",
              "summary_missing",
              "summary_parse_error",
              "summary_run_mismatch"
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
          },
          "verdict": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "hint": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "potential": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "data": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "progress": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "warnings": {"type": "array", "items": {"type": "string"}},
          "files": {"type": "object", "additionalProperties": {"type": "string"}},
          "run_id": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "exit_code": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
          "out_dir": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "summary": {"type": "object"},
          "argv": {"type": "array", "items": {"type": "string"}},
          "stdout_tail": {"type": "string"},
          "stderr_tail": {"type": "string"}
        },
        "required": [
          "schema_version",
          "status",
          "error",
          "verdict",
          "hint",
          "potential",
          "data",
          "progress",
          "warnings",
          "files",
          "run_id",
          "exit_code",
          "out_dir",
          "summary",
          "argv",
          "stdout_tail",
          "stderr_tail"
        ]
      }
    }
  },
  {
    "toolset": "reaction",
    "wire": {
      "name": "run_irc",
      "title": "Follow the reaction coordinate",
      "description": "Follow the intrinsic reaction coordinate downhill from a converged saddle, both ways. The ends, files.finished_first_xyz and finished_last_xyz, are in no chemical order and not yet minima: relax each with optimize_geometry. If a branch stops after a few frames, set step_size to 0.05.",
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": false,
        "idempotentHint": false,
        "openWorldHint": false
      },
      "inputSchema": {
        "description": "The finer settings of a back end.",
        "type": "object",
        "properties": {
          "ts_pdb": {
            "type": "string",
            "description": "Converged saddle: PDB, mmCIF, XYZ or GJF.",
            "minLength": 1
          },
          "max_cycles": {
            "type": "integer",
            "description": "Cap on steps a branch; default 125.",
            "minimum": 1
          },
          "step_size": {
            "type": "number",
            "description": "Step in bohr; default 0.1.",
            "exclusiveMinimum": 0
          },
          "never_stop": {
            "type": "boolean",
            "description": "Ignore the end criteria and go on to max_cycles."
          },
          "root": {
            "type": "integer",
            "description": "The imaginary mode to follow, from 0.",
            "minimum": 0
          },
          "forward": {"type": "boolean", "description": "Trace the forward branch; default true."},
          "backward": {
            "type": "boolean",
            "description": "Trace the backward branch; default true."
          },
          "irc_pos_def": {
            "type": "boolean",
            "description": "End only where the Hessian is positive definite, not on a shoulder."
          },
          "solvent_model": {
            "type": "string",
            "enum": ["alpb", "cpcmx", "pcm", "smd"],
            "description": "Default alpb; pcm and smd are for backend dft."
          },
          "workers": {"type": "integer", "description": "UMA workers; default 1.", "minimum": 1},
          "workers_per_node": {
            "type": "integer",
            "description": "UMA workers on each node.",
            "minimum": 1
          },
          "backend": {
            "description": "Potential. xtb (GFN2-xTB) needs no GPU or weights.",
            "type": "string",
            "enum": ["xtb", "uma", "orb", "mace", "aimnet2", "dft"]
          },
          "precision": {
            "type": "string",
            "enum": ["tf32", "fp32", "fp64"],
            "description": "Of an MLIP."
          },
          "solvent": {
            "type": "string",
            "description": "Implicit solvent, e.g. water.",
            "minLength": 1
          },
          "freeze_atoms": {
            "type": "string",
            "description": "Atoms to hold, from 1: 1-69,94; or none.",
            "minLength": 1
          },
          "charge": {
            "type": "integer",
            "description": "Total charge; required for XYZ. Beats ligand_charge."
          },
          "ligand_charge": {
            "type": "string",
            "description": "Ligand charges (PRE:-2,SAM:1), to derive the total of a PDB.",
            "minLength": 1
          },
          "multiplicity": {"type": "integer", "description": "2S+1; default 1.", "minimum": 1},
          "func_basis": {
            "type": "string",
            "description": "DFT method; default wb97m-v/def2-svp.",
            "minLength": 1
          },
          "dft_engine": {
            "type": "string",
            "enum": ["gpu", "cpu"],
            "description": "Default gpu if installed, else cpu."
          },
          "out_dir": {
            "type": "string",
            "description": "Output folder; default a new one.",
            "minLength": 1
          },
          "resources": {
            "type": "object",
            "description": "Under Slurm only.",
            "properties": {
              "partition": {
                "type": "string",
                "description": "Partition.",
                "pattern": "^\\w[\\w.,-]*$"
              },
              "account": {
                "type": "string",
                "description": "Account to charge.",
                "pattern": "^\\w[\\w.,-]*$"
              },
              "gpus": {"type": "integer", "minimum": 0, "description": "GPUs."},
              "cpus": {"type": "integer", "minimum": 1, "description": "CPU cores."},
              "memory_gb": {"type": "number", "exclusiveMinimum": 0, "description": "Memory, GiB."},
              "time_minutes": {"type": "integer", "minimum": 1, "description": "Time limit."}
            },
            "additionalProperties": false
          },
          "dry_run": {"type": "boolean", "description": "Only check options and charge."},
          "extra_args": {
            "type": "array",
            "description": "Further pdb2reaction options, one token each.",
            "items": {"type": "string"}
          },
          "timeout_seconds": {
            "type": "number",
            "description": "Stop the run after this long.",
            "exclusiveMinimum": 0
          },
          "wait_seconds": {
            "type": "number",
            "description": "Wait this long, then answer running with a run_id for get_job.",
            "minimum": 0
          },
          "allow": {
            "type": "array",
            "description": "Error codes of input checks to waive.",
            "items": {
              "type": "string",
              "enum": [
                "several_frames",
                "missing_hydrogens",
                "overlapping_atoms",
                "impossible_valence",
                "no_bonds",
                "atom_order",
                "identical_ends",
                "several_copies",
                "missing_ligand_charge",
                "unused_ligand_charge",
                "protonation_mismatch"
              ]
            }
          },
          "ref_pdb": {
            "type": "string",
            "description": "PDB that gives XYZ input its residues.",
            "minLength": 1
          },
          "hessian_calc_mode": {
            "type": "string",
            "enum": ["FiniteDifference", "Analytical"],
            "description": "Default FiniteDifference, the only one for xtb."
          }
        },
        "required": ["ts_pdb"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "schema_version": {"type": "string", "enum": ["1.2"]},
          "status": {
            "type": "string",
            "enum": [
              "ok",
              "failed",
              "queued",
              "running",
              "cancelled",
              "summary_missing",
              "summary_parse_error",
              "summary_run_mismatch"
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
          },
          "verdict": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "hint": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "potential": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "data": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "progress": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "warnings": {"type": "array", "items": {"type": "string"}},
          "files": {"type": "object", "additionalProperties": {"type": "string"}},
          "run_id": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "exit_code": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
          "out_dir": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "summary": {"type": "object"},
          "argv": {"type": "array", "items": {"type": "string"}},
          "stdout_tail": {"type": "string"},
          "stderr_tail": {"type": "string"}
        },
        "required": [
          "schema_version",
          "status",
          "error",
          "verdict",
          "hint",
          "potential",
          "data",
          "progress",
          "warnings",
          "files",
          "run_id",
          "exit_code",
          "out_dir",
          "summary",
          "argv",
          "stdout_tail",
          "stderr_tail"
        ]
      }
    }
  },
  {
    "toolset": "reaction",
    "wire": {
      "name": "compute_frequencies",
      "title": "Compute frequencies",
      "description": "Harmonic frequencies and quasi-RRHO thermochemistry of a geometry optimised on the same potential. Imaginary modes are negative: a minimum has none, a transition state one.",
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": false,
        "idempotentHint": false,
        "openWorldHint": false
      },
      "inputSchema": {
        "description": "The finer settings of a back end.",
        "type": "object",
        "properties": {
          "input_pdb": {
            "type": "string",
            "description": "Optimised structure: PDB, mmCIF, XYZ or GJF.",
            "minLength": 1
          },
          "temperature": {
            "type": "number",
            "description": "In kelvin; default 298.15.",
            "exclusiveMinimum": 0
          },
          "pressure_atm": {
            "type": "number",
            "description": "In atmospheres; default 1.",
            "exclusiveMinimum": 0
          },
          "amplitude_ang": {
            "type": "number",
            "description": "Amplitude of the mode animations in Å; default 0.8.",
            "exclusiveMinimum": 0
          },
          "n_frames": {
            "type": "integer",
            "description": "Frames of each animation; default 20.",
            "minimum": 1
          },
          "solvent_model": {
            "type": "string",
            "enum": ["alpb", "cpcmx", "pcm", "smd"],
            "description": "Default alpb; pcm and smd are for backend dft."
          },
          "workers": {"type": "integer", "description": "UMA workers; default 1.", "minimum": 1},
          "workers_per_node": {
            "type": "integer",
            "description": "UMA workers on each node.",
            "minimum": 1
          },
          "backend": {
            "description": "Potential. xtb (GFN2-xTB) needs no GPU or weights.",
            "type": "string",
            "enum": ["xtb", "uma", "orb", "mace", "aimnet2", "dft"]
          },
          "precision": {
            "type": "string",
            "enum": ["tf32", "fp32", "fp64"],
            "description": "Of an MLIP."
          },
          "solvent": {
            "type": "string",
            "description": "Implicit solvent, e.g. water.",
            "minLength": 1
          },
          "freeze_atoms": {
            "type": "string",
            "description": "Atoms to hold, from 1: 1-69,94; or none.",
            "minLength": 1
          },
          "charge": {
            "type": "integer",
            "description": "Total charge; required for XYZ. Beats ligand_charge."
          },
          "ligand_charge": {
            "type": "string",
            "description": "Ligand charges (PRE:-2,SAM:1), to derive the total of a PDB.",
            "minLength": 1
          },
          "multiplicity": {"type": "integer", "description": "2S+1; default 1.", "minimum": 1},
          "func_basis": {
            "type": "string",
            "description": "DFT method; default wb97m-v/def2-svp.",
            "minLength": 1
          },
          "dft_engine": {
            "type": "string",
            "enum": ["gpu", "cpu"],
            "description": "Default gpu if installed, else cpu."
          },
          "out_dir": {
            "type": "string",
            "description": "Output folder; default a new one.",
            "minLength": 1
          },
          "resources": {
            "type": "object",
            "description": "Under Slurm only.",
            "properties": {
              "partition": {
                "type": "string",
                "description": "Partition.",
                "pattern": "^\\w[\\w.,-]*$"
              },
              "account": {
                "type": "string",
                "description": "Account to charge.",
                "pattern": "^\\w[\\w.,-]*$"
              },
              "gpus": {"type": "integer", "minimum": 0, "description": "GPUs."},
              "cpus": {"type": "integer", "minimum": 1, "description": "CPU cores."},
              "memory_gb": {"type": "number", "exclusiveMinimum": 0, "description": "Memory, GiB."},
              "time_minutes": {"type": "integer", "minimum": 1, "description": "Time limit."}
            },
            "additionalProperties": false
          },
          "dry_run": {"type": "boolean", "description": "Only check options and charge."},
          "extra_args": {
            "type": "array",
            "description": "Further pdb2reaction options, one token each.",
            "items": {"type": "string"}
          },
          "timeout_seconds": {
            "type": "number",
            "description": "Stop the run after this long.",
            "exclusiveMinimum": 0
          },
          "wait_seconds": {
            "type": "number",
            "description": "Wait this long, then answer running with a run_id for get_job.",
            "minimum": 0
          },
          "allow": {
            "type": "array",
            "description": "Error codes of input checks to waive.",
            "items": {
              "type": "string",
              "enum": [
                "several_frames",
                "missing_hydrogens",
                "overlapping_atoms",
                "impossible_valence",
                "no_bonds",
                "atom_order",
                "identical_ends",
                "several_copies",
                "missing_ligand_charge",
                "unused_ligand_charge",
                "protonation_mismatch"
              ]
            }
          },
          "ref_pdb": {
            "type": "string",
            "description": "PDB that gives XYZ input its residues.",
            "minLength": 1
          },
          "hessian_calc_mode": {
            "type": "string",
            "enum": ["FiniteDifference", "Analytical"],
            "description": "Default FiniteDifference, the only one for xtb."
          }
        },
        "required": ["input_pdb"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "schema_version": {"type": "string", "enum": ["1.2"]},
          "status": {
            "type": "string",
            "enum": [
              "ok",
              "failed",
              "queued",
              "running",
              "cancelled",
              "summary_missing",
              "summary_parse_error",
              "summary_run_mismatch"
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
          },
          "verdict": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "hint": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "potential": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "data": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "progress": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "warnings": {"type": "array", "items": {"type": "string"}},
          "files": {"type": "object", "additionalProperties": {"type": "string"}},
          "run_id": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "exit_code": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
          "out_dir": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "summary": {"type": "object"},
          "argv": {"type": "array", "items": {"type": "string"}},
          "stdout_tail": {"type": "string"},
          "stderr_tail": {"type": "string"}
        },
        "required": [
          "schema_version",
          "status",
          "error",
          "verdict",
          "hint",
          "potential",
          "data",
          "progress",
          "warnings",
          "files",
          "run_id",
          "exit_code",
          "out_dir",
          "summary",
          "argv",
          "stdout_tail",
          "stderr_tail"
        ]
      }
    }
  },
  {
    "toolset": "reaction",
    "wire": {
      "name": "run_single_point",
      "title": "Compute one energy",
      "description": "Energy (summary.energy_au, in hartree) and forces of a structure as it is, and its Hessian on request.",
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": false,
        "idempotentHint": false,
        "openWorldHint": false
      },
      "inputSchema": {
        "description": "The finer settings of a back end.",
        "type": "object",
        "properties": {
          "input_pdb": {
            "type": "string",
            "description": "Structure: PDB, mmCIF, XYZ or GJF.",
            "minLength": 1
          },
          "do_hess": {"type": "boolean", "description": "Also write the Hessian."},
          "solvent_model": {
            "type": "string",
            "enum": ["alpb", "cpcmx", "pcm", "smd"],
            "description": "Default alpb; pcm and smd are for backend dft."
          },
          "workers": {"type": "integer", "description": "UMA workers; default 1.", "minimum": 1},
          "workers_per_node": {
            "type": "integer",
            "description": "UMA workers on each node.",
            "minimum": 1
          },
          "backend": {
            "description": "Potential. xtb (GFN2-xTB) needs no GPU or weights.",
            "type": "string",
            "enum": ["xtb", "uma", "orb", "mace", "aimnet2", "dft"]
          },
          "precision": {
            "type": "string",
            "enum": ["tf32", "fp32", "fp64"],
            "description": "Of an MLIP."
          },
          "solvent": {
            "type": "string",
            "description": "Implicit solvent, e.g. water.",
            "minLength": 1
          },
          "freeze_atoms": {
            "type": "string",
            "description": "Atoms to hold, from 1: 1-69,94; or none.",
            "minLength": 1
          },
          "charge": {
            "type": "integer",
            "description": "Total charge; required for XYZ. Beats ligand_charge."
          },
          "ligand_charge": {
            "type": "string",
            "description": "Ligand charges (PRE:-2,SAM:1), to derive the total of a PDB.",
            "minLength": 1
          },
          "multiplicity": {"type": "integer", "description": "2S+1; default 1.", "minimum": 1},
          "func_basis": {
            "type": "string",
            "description": "DFT method; default wb97m-v/def2-svp.",
            "minLength": 1
          },
          "dft_engine": {
            "type": "string",
            "enum": ["gpu", "cpu"],
            "description": "Default gpu if installed, else cpu."
          },
          "out_dir": {
            "type": "string",
            "description": "Output folder; default a new one.",
            "minLength": 1
          },
          "resources": {
            "type": "object",
            "description": "Under Slurm only.",
            "properties": {
              "partition": {
                "type": "string",
                "description": "Partition.",
                "pattern": "^\\w[\\w.,-]*$"
              },
              "account": {
                "type": "string",
                "description": "Account to charge.",
                "pattern": "^\\w[\\w.,-]*$"
              },
              "gpus": {"type": "integer", "minimum": 0, "description": "GPUs."},
              "cpus": {"type": "integer", "minimum": 1, "description": "CPU cores."},
              "memory_gb": {"type": "number", "exclusiveMinimum": 0, "description": "Memory, GiB."},
              "time_minutes": {"type": "integer", "minimum": 1, "description": "Time limit."}
            },
            "additionalProperties": false
          },
          "dry_run": {"type": "boolean", "description": "Only check options and charge."},
          "extra_args": {
            "type": "array",
            "description": "Further pdb2reaction options, one token each.",
            "items": {"type": "string"}
          },
          "timeout_seconds": {
            "type": "number",
            "description": "Stop the run after this long.",
            "exclusiveMinimum": 0
          },
          "wait_seconds": {
            "type": "number",
            "description": "Wait this long, then answer running with a run_id for get_job.",
            "minimum": 0
          },
          "allow": {
            "type": "array",
            "description": "Error codes of input checks to waive.",
            "items": {
              "type": "string",
              "enum": [
                "several_frames",
                "missing_hydrogens",
                "overlapping_atoms",
                "impossible_valence",
                "no_bonds",
                "atom_order",
                "identical_ends",
                "several_copies",
                "missing_ligand_charge",
                "unused_ligand_charge",
                "protonation_mismatch"
              ]
            }
          },
          "hessian_calc_mode": {
            "type": "string",
            "enum": ["FiniteDifference", "Analytical"],
            "description": "Default FiniteDifference, the only one for xtb."
          }
        },
        "required": ["input_pdb"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "schema_version": {"type": "string", "enum": ["1.2"]},
          "status": {
            "type": "string",
            "enum": [
              "ok",
              "failed",
              "queued",
              "running",
              "cancelled",
              "summary_missing",
              "summary_parse_error",
              "summary_run_mismatch"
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
          },
          "verdict": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "hint": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "potential": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "data": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "progress": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "warnings": {"type": "array", "items": {"type": "string"}},
          "files": {"type": "object", "additionalProperties": {"type": "string"}},
          "run_id": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "exit_code": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
          "out_dir": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "summary": {"type": "object"},
          "argv": {"type": "array", "items": {"type": "string"}},
          "stdout_tail": {"type": "string"},
          "stderr_tail": {"type": "string"}
        },
        "required": [
          "schema_version",
          "status",
          "error",
          "verdict",
          "hint",
          "potential",
          "data",
          "progress",
          "warnings",
          "files",
          "run_id",
          "exit_code",
          "out_dir",
          "summary",
          "argv",
          "stdout_tail",
          "stderr_tail"
        ]
      }
    }
  },
  {
    "toolset": "reaction",
    "wire": {
      "name": "scan_1d",
      "title": "Scan distances",
      "description": "Drive distances to targets step by step, relaxing the rest, to make a product or a saddle guess from a reactant. The tuples of one stage move together. The highest point is only a guess for find_transition_state.",
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": false,
        "idempotentHint": false,
        "openWorldHint": false
      },
      "inputSchema": {
        "description": "The finer settings of a back end.",
        "type": "object",
        "properties": {
          "input_pdb": {
            "type": "string",
            "description": "Start structure: PDB, mmCIF, XYZ or GJF.",
            "minLength": 1
          },
          "scan_lists": {
            "type": "string",
            "description": "First stage: [(i,j,target Å),...], atoms from 1 or, in a PDB, by name ('PRE 8 C1'). [(i,j,low,high)] scans both ways.",
            "minLength": 1
          },
          "additional_scan_stages": {
            "type": "array",
            "description": "Later stages, each like scan_lists.",
            "items": {"type": "string"}
          },
          "opt_mode": {
            "type": "string",
            "enum": ["grad", "hess"],
            "description": "grad (default) is L-BFGS; hess is RFO."
          },
          "thresh": {
            "type": "string",
            "enum": ["gau_loose", "gau", "gau_tight", "gau_vtight", "baker", "never"],
            "description": "Convergence preset; default gau."
          },
          "preopt": {"type": "boolean", "description": "Relax the start first."},
          "endopt": {"type": "boolean", "description": "Relax the end of each stage freely."},
          "print_every": {
            "type": "integer",
            "description": "Cycles between log rows.",
            "minimum": 1,
            "default": 1
          },
          "solvent_model": {
            "type": "string",
            "enum": ["alpb", "cpcmx", "pcm", "smd"],
            "description": "Default alpb; pcm and smd are for backend dft."
          },
          "workers": {"type": "integer", "description": "UMA workers; default 1.", "minimum": 1},
          "workers_per_node": {
            "type": "integer",
            "description": "UMA workers on each node.",
            "minimum": 1
          },
          "backend": {
            "description": "Potential. xtb (GFN2-xTB) needs no GPU or weights.",
            "type": "string",
            "enum": ["xtb", "uma", "orb", "mace", "aimnet2", "dft"]
          },
          "precision": {
            "type": "string",
            "enum": ["tf32", "fp32", "fp64"],
            "description": "Of an MLIP."
          },
          "solvent": {
            "type": "string",
            "description": "Implicit solvent, e.g. water.",
            "minLength": 1
          },
          "freeze_atoms": {
            "type": "string",
            "description": "Atoms to hold, from 1: 1-69,94; or none.",
            "minLength": 1
          },
          "charge": {
            "type": "integer",
            "description": "Total charge; required for XYZ. Beats ligand_charge."
          },
          "ligand_charge": {
            "type": "string",
            "description": "Ligand charges (PRE:-2,SAM:1), to derive the total of a PDB.",
            "minLength": 1
          },
          "multiplicity": {"type": "integer", "description": "2S+1; default 1.", "minimum": 1},
          "func_basis": {
            "type": "string",
            "description": "DFT method; default wb97m-v/def2-svp.",
            "minLength": 1
          },
          "dft_engine": {
            "type": "string",
            "enum": ["gpu", "cpu"],
            "description": "Default gpu if installed, else cpu."
          },
          "out_dir": {
            "type": "string",
            "description": "Output folder; default a new one.",
            "minLength": 1
          },
          "resources": {
            "type": "object",
            "description": "Under Slurm only.",
            "properties": {
              "partition": {
                "type": "string",
                "description": "Partition.",
                "pattern": "^\\w[\\w.,-]*$"
              },
              "account": {
                "type": "string",
                "description": "Account to charge.",
                "pattern": "^\\w[\\w.,-]*$"
              },
              "gpus": {"type": "integer", "minimum": 0, "description": "GPUs."},
              "cpus": {"type": "integer", "minimum": 1, "description": "CPU cores."},
              "memory_gb": {"type": "number", "exclusiveMinimum": 0, "description": "Memory, GiB."},
              "time_minutes": {"type": "integer", "minimum": 1, "description": "Time limit."}
            },
            "additionalProperties": false
          },
          "dry_run": {"type": "boolean", "description": "Only check options and charge."},
          "extra_args": {
            "type": "array",
            "description": "Further pdb2reaction options, one token each.",
            "items": {"type": "string"}
          },
          "timeout_seconds": {
            "type": "number",
            "description": "Stop the run after this long.",
            "exclusiveMinimum": 0
          },
          "wait_seconds": {
            "type": "number",
            "description": "Wait this long, then answer running with a run_id for get_job.",
            "minimum": 0
          },
          "allow": {
            "type": "array",
            "description": "Error codes of input checks to waive.",
            "items": {
              "type": "string",
              "enum": [
                "several_frames",
                "missing_hydrogens",
                "overlapping_atoms",
                "impossible_valence",
                "no_bonds",
                "atom_order",
                "identical_ends",
                "several_copies",
                "missing_ligand_charge",
                "unused_ligand_charge",
                "protonation_mismatch"
              ]
            }
          },
          "ref_pdb": {
            "type": "string",
            "description": "PDB that gives XYZ input its residues.",
            "minLength": 1
          },
          "max_step_size": {
            "type": "number",
            "description": "Largest step in Å; default 0.2.",
            "exclusiveMinimum": 0
          },
          "relax_max_cycles": {
            "type": "integer",
            "description": "Cap on cycles at each point; default 100,000.",
            "minimum": 1
          }
        },
        "required": ["input_pdb", "scan_lists"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "schema_version": {"type": "string", "enum": ["1.2"]},
          "status": {
            "type": "string",
            "enum": [
              "ok",
              "failed",
              "queued",
              "running",
              "cancelled",
              "summary_missing",
              "summary_parse_error",
              "summary_run_mismatch"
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
          },
          "verdict": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "hint": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "potential": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "data": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "progress": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "warnings": {"type": "array", "items": {"type": "string"}},
          "files": {"type": "object", "additionalProperties": {"type": "string"}},
          "run_id": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "exit_code": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
          "out_dir": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "summary": {"type": "object"},
          "argv": {"type": "array", "items": {"type": "string"}},
          "stdout_tail": {"type": "string"},
          "stderr_tail": {"type": "string"}
        },
        "required": [
          "schema_version",
          "status",
          "error",
          "verdict",
          "hint",
          "potential",
          "data",
          "progress",
          "warnings",
          "files",
          "run_id",
          "exit_code",
          "out_dir",
          "summary",
          "argv",
          "stdout_tail",
          "stderr_tail"
        ]
      }
    }
  },
  {
    "toolset": "reaction",
    "wire": {
      "name": "scan_2d",
      "title": "Scan two distances on a grid",
      "description": "Relaxed energy surface over two distances: one restrained optimisation for each grid point. The energies are in summary.grid_points and files.surface_csv.",
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": false,
        "idempotentHint": false,
        "openWorldHint": false
      },
      "inputSchema": {
        "description": "The finer settings of a back end.",
        "type": "object",
        "properties": {
          "input_pdb": {
            "type": "string",
            "description": "Start structure: PDB, mmCIF, XYZ or GJF.",
            "minLength": 1
          },
          "scan_lists": {
            "type": "string",
            "description": "Exactly two ranges in Å: [(i,j,low,high),(k,l,low,high)], atoms from 1 or, in a PDB, by name ('PRE 8 C1').",
            "minLength": 1
          },
          "thresh": {
            "type": "string",
            "enum": ["gau_loose", "gau", "gau_tight", "gau_vtight", "baker", "never"],
            "description": "Convergence preset; default baker."
          },
          "solvent_model": {
            "type": "string",
            "enum": ["alpb", "cpcmx", "pcm", "smd"],
            "description": "Default alpb; pcm and smd are for backend dft."
          },
          "workers": {"type": "integer", "description": "UMA workers; default 1.", "minimum": 1},
          "workers_per_node": {
            "type": "integer",
            "description": "UMA workers on each node.",
            "minimum": 1
          },
          "backend": {
            "description": "Potential. xtb (GFN2-xTB) needs no GPU or weights.",
            "type": "string",
            "enum": ["xtb", "uma", "orb", "mace", "aimnet2", "dft"]
          },
          "precision": {
            "type": "string",
            "enum": ["tf32", "fp32", "fp64"],
            "description": "Of an MLIP."
          },
          "solvent": {
            "type": "string",
            "description": "Implicit solvent, e.g. water.",
            "minLength": 1
          },
          "freeze_atoms": {
            "type": "string",
            "description": "Atoms to hold, from 1: 1-69,94; or none.",
            "minLength": 1
          },
          "charge": {
            "type": "integer",
            "description": "Total charge; required for XYZ. Beats ligand_charge."
          },
          "ligand_charge": {
            "type": "string",
            "description": "Ligand charges (PRE:-2,SAM:1), to derive the total of a PDB.",
            "minLength": 1
          },
          "multiplicity": {"type": "integer", "description": "2S+1; default 1.", "minimum": 1},
          "func_basis": {
            "type": "string",
            "description": "DFT method; default wb97m-v/def2-svp.",
            "minLength": 1
          },
          "dft_engine": {
            "type": "string",
            "enum": ["gpu", "cpu"],
            "description": "Default gpu if installed, else cpu."
          },
          "out_dir": {
            "type": "string",
            "description": "Output folder; default a new one.",
            "minLength": 1
          },
          "resources": {
            "type": "object",
            "description": "Under Slurm only.",
            "properties": {
              "partition": {
                "type": "string",
                "description": "Partition.",
                "pattern": "^\\w[\\w.,-]*$"
              },
              "account": {
                "type": "string",
                "description": "Account to charge.",
                "pattern": "^\\w[\\w.,-]*$"
              },
              "gpus": {"type": "integer", "minimum": 0, "description": "GPUs."},
              "cpus": {"type": "integer", "minimum": 1, "description": "CPU cores."},
              "memory_gb": {"type": "number", "exclusiveMinimum": 0, "description": "Memory, GiB."},
              "time_minutes": {"type": "integer", "minimum": 1, "description": "Time limit."}
            },
            "additionalProperties": false
          },
          "dry_run": {"type": "boolean", "description": "Only check options and charge."},
          "extra_args": {
            "type": "array",
            "description": "Further pdb2reaction options, one token each.",
            "items": {"type": "string"}
          },
          "timeout_seconds": {
            "type": "number",
            "description": "Stop the run after this long.",
            "exclusiveMinimum": 0
          },
          "wait_seconds": {
            "type": "number",
            "description": "Wait this long, then answer running with a run_id for get_job.",
            "minimum": 0
          },
          "allow": {
            "type": "array",
            "description": "Error codes of input checks to waive.",
            "items": {
              "type": "string",
              "enum": [
                "several_frames",
                "missing_hydrogens",
                "overlapping_atoms",
                "impossible_valence",
                "no_bonds",
                "atom_order",
                "identical_ends",
                "several_copies",
                "missing_ligand_charge",
                "unused_ligand_charge",
                "protonation_mismatch"
              ]
            }
          },
          "ref_pdb": {
            "type": "string",
            "description": "PDB that gives XYZ input its residues.",
            "minLength": 1
          },
          "max_step_size": {
            "type": "number",
            "description": "Largest step in Å; default 0.2.",
            "exclusiveMinimum": 0
          },
          "relax_max_cycles": {
            "type": "integer",
            "description": "Cap on cycles at each point; default 100,000.",
            "minimum": 1
          }
        },
        "required": ["input_pdb", "scan_lists"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "schema_version": {"type": "string", "enum": ["1.2"]},
          "status": {
            "type": "string",
            "enum": [
              "ok",
              "failed",
              "queued",
              "running",
              "cancelled",
              "summary_missing",
              "summary_parse_error",
              "summary_run_mismatch"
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
          },
          "verdict": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "hint": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "potential": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "data": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "progress": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "warnings": {"type": "array", "items": {"type": "string"}},
          "files": {"type": "object", "additionalProperties": {"type": "string"}},
          "run_id": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "exit_code": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
          "out_dir": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "summary": {"type": "object"},
          "argv": {"type": "array", "items": {"type": "string"}},
          "stdout_tail": {"type": "string"},
          "stderr_tail": {"type": "string"}
        },
        "required": [
          "schema_version",
          "status",
          "error",
          "verdict",
          "hint",
          "potential",
          "data",
          "progress",
          "warnings",
          "files",
          "run_id",
          "exit_code",
          "out_dir",
          "summary",
          "argv",
          "stdout_tail",
          "stderr_tail"
        ]
      }
    }
  },
  {
    "toolset": "reaction",
    "wire": {
      "name": "scan_3d",
      "title": "Scan three distances on a grid",
      "description": "Relaxed energy surface over three distances: one restrained optimisation for each grid point. The energies are in summary.grid_points and files.surface_csv.",
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": false,
        "idempotentHint": false,
        "openWorldHint": false
      },
      "inputSchema": {
        "description": "The finer settings of a back end.",
        "type": "object",
        "properties": {
          "input_pdb": {
            "type": "string",
            "description": "Start structure: PDB, mmCIF, XYZ or GJF.",
            "minLength": 1
          },
          "scan_lists": {
            "type": "string",
            "description": "Exactly three ranges in Å: [(i,j,low,high),...], atoms from 1 or, in a PDB, by name ('PRE 8 C1').",
            "minLength": 1
          },
          "thresh": {
            "type": "string",
            "enum": ["gau_loose", "gau", "gau_tight", "gau_vtight", "baker", "never"],
            "description": "Convergence preset; default baker."
          },
          "solvent_model": {
            "type": "string",
            "enum": ["alpb", "cpcmx", "pcm", "smd"],
            "description": "Default alpb; pcm and smd are for backend dft."
          },
          "workers": {"type": "integer", "description": "UMA workers; default 1.", "minimum": 1},
          "workers_per_node": {
            "type": "integer",
            "description": "UMA workers on each node.",
            "minimum": 1
          },
          "backend": {
            "description": "Potential. xtb (GFN2-xTB) needs no GPU or weights.",
            "type": "string",
            "enum": ["xtb", "uma", "orb", "mace", "aimnet2", "dft"]
          },
          "precision": {
            "type": "string",
            "enum": ["tf32", "fp32", "fp64"],
            "description": "Of an MLIP."
          },
          "solvent": {
            "type": "string",
            "description": "Implicit solvent, e.g. water.",
            "minLength": 1
          },
          "freeze_atoms": {
            "type": "string",
            "description": "Atoms to hold, from 1: 1-69,94; or none.",
            "minLength": 1
          },
          "charge": {
            "type": "integer",
            "description": "Total charge; required for XYZ. Beats ligand_charge."
          },
          "ligand_charge": {
            "type": "string",
            "description": "Ligand charges (PRE:-2,SAM:1), to derive the total of a PDB.",
            "minLength": 1
          },
          "multiplicity": {"type": "integer", "description": "2S+1; default 1.", "minimum": 1},
          "func_basis": {
            "type": "string",
            "description": "DFT method; default wb97m-v/def2-svp.",
            "minLength": 1
          },
          "dft_engine": {
            "type": "string",
            "enum": ["gpu", "cpu"],
            "description": "Default gpu if installed, else cpu."
          },
          "out_dir": {
            "type": "string",
            "description": "Output folder; default a new one.",
            "minLength": 1
          },
          "resources": {
            "type": "object",
            "description": "Under Slurm only.",
            "properties": {
              "partition": {
                "type": "string",
                "description": "Partition.",
                "pattern": "^\\w[\\w.,-]*$"
              },
              "account": {
                "type": "string",
                "description": "Account to charge.",
                "pattern": "^\\w[\\w.,-]*$"
              },
              "gpus": {"type": "integer", "minimum": 0, "description": "GPUs."},
              "cpus": {"type": "integer", "minimum": 1, "description": "CPU cores."},
              "memory_gb": {"type": "number", "exclusiveMinimum": 0, "description": "Memory, GiB."},
              "time_minutes": {"type": "integer", "minimum": 1, "description": "Time limit."}
            },
            "additionalProperties": false
          },
          "dry_run": {"type": "boolean", "description": "Only check options and charge."},
          "extra_args": {
            "type": "array",
            "description": "Further pdb2reaction options, one token each.",
            "items": {"type": "string"}
          },
          "timeout_seconds": {
            "type": "number",
            "description": "Stop the run after this long.",
            "exclusiveMinimum": 0
          },
          "wait_seconds": {
            "type": "number",
            "description": "Wait this long, then answer running with a run_id for get_job.",
            "minimum": 0
          },
          "allow": {
            "type": "array",
            "description": "Error codes of input checks to waive.",
            "items": {
              "type": "string",
              "enum": [
                "several_frames",
                "missing_hydrogens",
                "overlapping_atoms",
                "impossible_valence",
                "no_bonds",
                "atom_order",
                "identical_ends",
                "several_copies",
                "missing_ligand_charge",
                "unused_ligand_charge",
                "protonation_mismatch"
              ]
            }
          },
          "ref_pdb": {
            "type": "string",
            "description": "PDB that gives XYZ input its residues.",
            "minLength": 1
          },
          "max_step_size": {
            "type": "number",
            "description": "Largest step in Å; default 0.2.",
            "exclusiveMinimum": 0
          },
          "relax_max_cycles": {
            "type": "integer",
            "description": "Cap on cycles at each point; default 100,000.",
            "minimum": 1
          }
        },
        "required": ["input_pdb", "scan_lists"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "schema_version": {"type": "string", "enum": ["1.2"]},
          "status": {
            "type": "string",
            "enum": [
              "ok",
              "failed",
              "queued",
              "running",
              "cancelled",
              "summary_missing",
              "summary_parse_error",
              "summary_run_mismatch"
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
          },
          "verdict": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "hint": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "potential": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "data": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "progress": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "warnings": {"type": "array", "items": {"type": "string"}},
          "files": {"type": "object", "additionalProperties": {"type": "string"}},
          "run_id": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "exit_code": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
          "out_dir": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "summary": {"type": "object"},
          "argv": {"type": "array", "items": {"type": "string"}},
          "stdout_tail": {"type": "string"},
          "stderr_tail": {"type": "string"}
        },
        "required": [
          "schema_version",
          "status",
          "error",
          "verdict",
          "hint",
          "potential",
          "data",
          "progress",
          "warnings",
          "files",
          "run_id",
          "exit_code",
          "out_dir",
          "summary",
          "argv",
          "stdout_tail",
          "stderr_tail"
        ]
      }
    }
  },
  {
    "toolset": "reaction",
    "wire": {
      "name": "optimize_path",
      "title": "Optimise a path between two structures",
      "description": "Minimum-energy path of one step, between a reactant and a product with the same atoms in the same order. Its barrier is an estimate: refine the highest image, files.hei_xyz, with find_transition_state.",
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": false,
        "idempotentHint": false,
        "openWorldHint": false
      },
      "inputSchema": {
        "description": "What every tool that takes forces from a back end takes.",
        "type": "object",
        "properties": {
          "reactant_pdb": {
            "type": "string",
            "description": "Reactant: PDB, mmCIF, XYZ or GJF.",
            "minLength": 1
          },
          "product_pdb": {
            "type": "string",
            "description": "Product, atoms in the same order.",
            "minLength": 1
          },
          "preopt": {"type": "boolean", "description": "Relax both ends first; default true."},
          "climb": {"type": "boolean", "description": "Let the highest image climb; default true."},
          "backend": {
            "description": "Potential. xtb (GFN2-xTB) needs no GPU or weights.",
            "type": "string",
            "enum": ["xtb", "uma", "orb", "mace", "aimnet2", "dft"]
          },
          "precision": {
            "type": "string",
            "enum": ["tf32", "fp32", "fp64"],
            "description": "Of an MLIP."
          },
          "solvent": {
            "type": "string",
            "description": "Implicit solvent, e.g. water.",
            "minLength": 1
          },
          "freeze_atoms": {
            "type": "string",
            "description": "Atoms to hold, from 1: 1-69,94; or none.",
            "minLength": 1
          },
          "charge": {
            "type": "integer",
            "description": "Total charge; required for XYZ. Beats ligand_charge."
          },
          "ligand_charge": {
            "type": "string",
            "description": "Ligand charges (PRE:-2,SAM:1), to derive the total of a PDB.",
            "minLength": 1
          },
          "multiplicity": {"type": "integer", "description": "2S+1; default 1.", "minimum": 1},
          "func_basis": {
            "type": "string",
            "description": "DFT method; default wb97m-v/def2-svp.",
            "minLength": 1
          },
          "dft_engine": {
            "type": "string",
            "enum": ["gpu", "cpu"],
            "description": "Default gpu if installed, else cpu."
          },
          "out_dir": {
            "type": "string",
            "description": "Output folder; default a new one.",
            "minLength": 1
          },
          "resources": {
            "type": "object",
            "description": "Under Slurm only.",
            "properties": {
              "partition": {
                "type": "string",
                "description": "Partition.",
                "pattern": "^\\w[\\w.,-]*$"
              },
              "account": {
                "type": "string",
                "description": "Account to charge.",
                "pattern": "^\\w[\\w.,-]*$"
              },
              "gpus": {"type": "integer", "minimum": 0, "description": "GPUs."},
              "cpus": {"type": "integer", "minimum": 1, "description": "CPU cores."},
              "memory_gb": {"type": "number", "exclusiveMinimum": 0, "description": "Memory, GiB."},
              "time_minutes": {"type": "integer", "minimum": 1, "description": "Time limit."}
            },
            "additionalProperties": false
          },
          "dry_run": {"type": "boolean", "description": "Only check options and charge."},
          "extra_args": {
            "type": "array",
            "description": "Further pdb2reaction options, one token each.",
            "items": {"type": "string"}
          },
          "timeout_seconds": {
            "type": "number",
            "description": "Stop the run after this long.",
            "exclusiveMinimum": 0
          },
          "wait_seconds": {
            "type": "number",
            "description": "Wait this long, then answer running with a run_id for get_job.",
            "minimum": 0
          },
          "allow": {
            "type": "array",
            "description": "Error codes of input checks to waive.",
            "items": {
              "type": "string",
              "enum": [
                "several_frames",
                "missing_hydrogens",
                "overlapping_atoms",
                "impossible_valence",
                "no_bonds",
                "atom_order",
                "identical_ends",
                "several_copies",
                "missing_ligand_charge",
                "unused_ligand_charge",
                "protonation_mismatch"
              ]
            }
          },
          "ref_pdb": {
            "type": "string",
            "description": "PDB that gives XYZ input its residues.",
            "minLength": 1
          },
          "mep_mode": {
            "type": "string",
            "enum": ["gsm", "dmf"],
            "description": "Growing string (default) or direct max flux."
          },
          "max_nodes": {
            "type": "integer",
            "description": "Inner path images; default 20.",
            "minimum": 1
          },
          "max_cycles": {
            "type": "integer",
            "description": "Cap on path cycles; default 300.",
            "minimum": 1
          }
        },
        "required": ["reactant_pdb", "product_pdb"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "schema_version": {"type": "string", "enum": ["1.2"]},
          "status": {
            "type": "string",
            "enum": [
              "ok",
              "failed",
              "queued",
              "running",
              "cancelled",
              "summary_missing",
              "summary_parse_error",
              "summary_run_mismatch"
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
          },
          "verdict": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "hint": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "potential": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "data": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "progress": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "warnings": {"type": "array", "items": {"type": "string"}},
          "files": {"type": "object", "additionalProperties": {"type": "string"}},
          "run_id": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "exit_code": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
          "out_dir": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "summary": {"type": "object"},
          "argv": {"type": "array", "items": {"type": "string"}},
          "stdout_tail": {"type": "string"},
          "stderr_tail": {"type": "string"}
        },
        "required": [
          "schema_version",
          "status",
          "error",
          "verdict",
          "hint",
          "potential",
          "data",
          "progress",
          "warnings",
          "files",
          "run_id",
          "exit_code",
          "out_dir",
          "summary",
          "argv",
          "stdout_tail",
          "stderr_tail"
        ]
      }
    }
  },
  {
    "toolset": "reaction",
    "wire": {
      "name": "search_paths",
      "title": "Search a path of several steps",
      "description": "Find a path from reactant to product and split it, recursively, into steps that each change bonds. Refine the highest image of each (files.hei_seg_01_xyz, ...) with find_transition_state.",
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": false,
        "idempotentHint": false,
        "openWorldHint": false
      },
      "inputSchema": {
        "description": "What every tool that takes forces from a back end takes.",
        "type": "object",
        "properties": {
          "input_pdb": {
            "type": "string",
            "description": "Reactant: PDB, mmCIF, XYZ or GJF.",
            "minLength": 1
          },
          "intermediate_pdbs": {
            "type": "array",
            "description": "Intermediates, in order.",
            "items": {"type": "string"}
          },
          "product_pdb": {
            "type": "string",
            "description": "Product, atoms in the same order.",
            "minLength": 1
          },
          "refine_mode": {
            "type": "string",
            "enum": ["peak", "minima"],
            "description": "Split around the highest image, or at the nearest minima."
          },
          "backend": {
            "description": "Potential. xtb (GFN2-xTB) needs no GPU or weights.",
            "type": "string",
            "enum": ["xtb", "uma", "orb", "mace", "aimnet2", "dft"]
          },
          "precision": {
            "type": "string",
            "enum": ["tf32", "fp32", "fp64"],
            "description": "Of an MLIP."
          },
          "solvent": {
            "type": "string",
            "description": "Implicit solvent, e.g. water.",
            "minLength": 1
          },
          "freeze_atoms": {
            "type": "string",
            "description": "Atoms to hold, from 1: 1-69,94; or none.",
            "minLength": 1
          },
          "charge": {
            "type": "integer",
            "description": "Total charge; required for XYZ. Beats ligand_charge."
          },
          "ligand_charge": {
            "type": "string",
            "description": "Ligand charges (PRE:-2,SAM:1), to derive the total of a PDB.",
            "minLength": 1
          },
          "multiplicity": {"type": "integer", "description": "2S+1; default 1.", "minimum": 1},
          "func_basis": {
            "type": "string",
            "description": "DFT method; default wb97m-v/def2-svp.",
            "minLength": 1
          },
          "dft_engine": {
            "type": "string",
            "enum": ["gpu", "cpu"],
            "description": "Default gpu if installed, else cpu."
          },
          "out_dir": {
            "type": "string",
            "description": "Output folder; default a new one.",
            "minLength": 1
          },
          "resources": {
            "type": "object",
            "description": "Under Slurm only.",
            "properties": {
              "partition": {
                "type": "string",
                "description": "Partition.",
                "pattern": "^\\w[\\w.,-]*$"
              },
              "account": {
                "type": "string",
                "description": "Account to charge.",
                "pattern": "^\\w[\\w.,-]*$"
              },
              "gpus": {"type": "integer", "minimum": 0, "description": "GPUs."},
              "cpus": {"type": "integer", "minimum": 1, "description": "CPU cores."},
              "memory_gb": {"type": "number", "exclusiveMinimum": 0, "description": "Memory, GiB."},
              "time_minutes": {"type": "integer", "minimum": 1, "description": "Time limit."}
            },
            "additionalProperties": false
          },
          "dry_run": {"type": "boolean", "description": "Only check options and charge."},
          "extra_args": {
            "type": "array",
            "description": "Further pdb2reaction options, one token each.",
            "items": {"type": "string"}
          },
          "timeout_seconds": {
            "type": "number",
            "description": "Stop the run after this long.",
            "exclusiveMinimum": 0
          },
          "wait_seconds": {
            "type": "number",
            "description": "Wait this long, then answer running with a run_id for get_job.",
            "minimum": 0
          },
          "allow": {
            "type": "array",
            "description": "Error codes of input checks to waive.",
            "items": {
              "type": "string",
              "enum": [
                "several_frames",
                "missing_hydrogens",
                "overlapping_atoms",
                "impossible_valence",
                "no_bonds",
                "atom_order",
                "identical_ends",
                "several_copies",
                "missing_ligand_charge",
                "unused_ligand_charge",
                "protonation_mismatch"
              ]
            }
          },
          "mep_mode": {
            "type": "string",
            "enum": ["gsm", "dmf"],
            "description": "Growing string (default) or direct max flux."
          },
          "max_nodes": {
            "type": "integer",
            "description": "Inner path images; default 20.",
            "minimum": 1
          },
          "max_cycles": {
            "type": "integer",
            "description": "Cap on path cycles; default 300.",
            "minimum": 1
          }
        },
        "required": ["input_pdb", "product_pdb"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "schema_version": {"type": "string", "enum": ["1.2"]},
          "status": {
            "type": "string",
            "enum": [
              "ok",
              "failed",
              "queued",
              "running",
              "cancelled",
              "summary_missing",
              "summary_parse_error",
              "summary_run_mismatch"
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
          },
          "verdict": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "hint": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "potential": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "data": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "progress": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "warnings": {"type": "array", "items": {"type": "string"}},
          "files": {"type": "object", "additionalProperties": {"type": "string"}},
          "run_id": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "exit_code": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
          "out_dir": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "summary": {"type": "object"},
          "argv": {"type": "array", "items": {"type": "string"}},
          "stdout_tail": {"type": "string"},
          "stderr_tail": {"type": "string"}
        },
        "required": [
          "schema_version",
          "status",
          "error",
          "verdict",
          "hint",
          "potential",
          "data",
          "progress",
          "warnings",
          "files",
          "run_id",
          "exit_code",
          "out_dir",
          "summary",
          "argv",
          "stdout_tail",
          "stderr_tail"
        ]
      }
    }
  },
  {
    "toolset": "reaction",
    "wire": {
      "name": "run_full_pipeline",
      "title": "From structures to a barrier",
      "description": "Cut an active site (optional), find the path, and with do_tsopt refine the saddle, run the IRC and relax its ends. Give a reactant and a product, a reactant and scan_lists, or one saddle guess with do_tsopt. Without do_tsopt the barrier is only an estimate. Atom numbers refer to the uncut input. Takes minutes to hours: follow it with get_job.",
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": false,
        "idempotentHint": false,
        "openWorldHint": false
      },
      "inputSchema": {
        "description": "What every tool that takes forces from a back end takes.",
        "type": "object",
        "properties": {
          "reactant_pdb": {
            "type": "string",
            "description": "Reactant: PDB, mmCIF, XYZ or GJF.",
            "minLength": 1
          },
          "product_pdb": {
            "type": "string",
            "description": "Product, same atom order.",
            "minLength": 1
          },
          "extract_ligand": {
            "type": "string",
            "description": "Cut around: PRE, 352 or A:SAM.",
            "minLength": 1
          },
          "extract_radius": {"type": "number", "description": "In Å; default 2.6.", "minimum": 0},
          "scan_lists": {
            "type": "string",
            "description": "[(i,j,target Å),...], in place of a product.",
            "minLength": 1
          },
          "additional_scan_stages": {
            "type": "array",
            "description": "Later scan stages.",
            "items": {"type": "string"}
          },
          "thresh": {
            "type": "string",
            "enum": ["gau_loose", "gau", "gau_tight", "gau_vtight", "baker", "never"],
            "description": "For ends and scans."
          },
          "thresh_post": {
            "type": "string",
            "enum": ["gau_loose", "gau", "gau_tight", "gau_vtight", "baker", "never"],
            "description": "For the saddle and IRC ends."
          },
          "refine_path": {"type": "boolean", "description": "Split the path into steps."},
          "flatten": {"type": "boolean", "description": "Push off surplus imaginary modes."},
          "tsopt_max_cycles": {
            "type": "integer",
            "description": "Cap on saddle cycles.",
            "minimum": 1
          },
          "irc_max_cycles": {"type": "integer", "description": "Cap on IRC steps.", "minimum": 1},
          "irc_step_size": {
            "type": "number",
            "description": "In bohr; default 0.1.",
            "exclusiveMinimum": 0
          },
          "irc_never_stop": {"type": "boolean", "description": "Ignore the IRC end criteria."},
          "do_tsopt": {"type": "boolean", "description": "Refine the saddle and run the IRC."},
          "do_thermo": {"type": "boolean", "description": "Add Gibbs energies; needs do_tsopt."},
          "do_dft": {"type": "boolean", "description": "Add DFT energies; needs do_tsopt."},
          "resume_segment": {
            "type": "integer",
            "description": "Keep out_dir's path; redo from this segment.",
            "minimum": 1
          },
          "backend": {
            "description": "Potential. xtb (GFN2-xTB) needs no GPU or weights.",
            "type": "string",
            "enum": ["xtb", "uma", "orb", "mace", "aimnet2", "dft"]
          },
          "precision": {
            "type": "string",
            "enum": ["tf32", "fp32", "fp64"],
            "description": "Of an MLIP."
          },
          "solvent": {
            "type": "string",
            "description": "Implicit solvent, e.g. water.",
            "minLength": 1
          },
          "freeze_atoms": {
            "type": "string",
            "description": "Atoms to hold, from 1: 1-69,94; or none.",
            "minLength": 1
          },
          "charge": {
            "type": "integer",
            "description": "Total charge; required for XYZ. Beats ligand_charge."
          },
          "ligand_charge": {
            "type": "string",
            "description": "Ligand charges (PRE:-2,SAM:1), to derive the total of a PDB.",
            "minLength": 1
          },
          "multiplicity": {"type": "integer", "description": "2S+1; default 1.", "minimum": 1},
          "func_basis": {
            "type": "string",
            "description": "DFT method; default wb97m-v/def2-svp.",
            "minLength": 1
          },
          "dft_engine": {
            "type": "string",
            "enum": ["gpu", "cpu"],
            "description": "Default gpu if installed, else cpu."
          },
          "out_dir": {
            "type": "string",
            "description": "Output folder; default a new one.",
            "minLength": 1
          },
          "resources": {
            "type": "object",
            "description": "Under Slurm only.",
            "properties": {
              "partition": {
                "type": "string",
                "description": "Partition.",
                "pattern": "^\\w[\\w.,-]*$"
              },
              "account": {
                "type": "string",
                "description": "Account to charge.",
                "pattern": "^\\w[\\w.,-]*$"
              },
              "gpus": {"type": "integer", "minimum": 0, "description": "GPUs."},
              "cpus": {"type": "integer", "minimum": 1, "description": "CPU cores."},
              "memory_gb": {"type": "number", "exclusiveMinimum": 0, "description": "Memory, GiB."},
              "time_minutes": {"type": "integer", "minimum": 1, "description": "Time limit."}
            },
            "additionalProperties": false
          },
          "dry_run": {"type": "boolean", "description": "Only check options and charge."},
          "extra_args": {
            "type": "array",
            "description": "Further pdb2reaction options, one token each.",
            "items": {"type": "string"}
          },
          "timeout_seconds": {
            "type": "number",
            "description": "Stop the run after this long.",
            "exclusiveMinimum": 0
          },
          "wait_seconds": {
            "type": "number",
            "description": "Wait this long, then answer running with a run_id for get_job.",
            "minimum": 0
          },
          "allow": {
            "type": "array",
            "description": "Error codes of input checks to waive.",
            "items": {
              "type": "string",
              "enum": [
                "several_frames",
                "missing_hydrogens",
                "overlapping_atoms",
                "impossible_valence",
                "no_bonds",
                "atom_order",
                "identical_ends",
                "several_copies",
                "missing_ligand_charge",
                "unused_ligand_charge",
                "protonation_mismatch"
              ]
            }
          },
          "ref_pdb": {
            "type": "string",
            "description": "PDB that gives XYZ input its residues.",
            "minLength": 1
          },
          "mep_mode": {
            "type": "string",
            "enum": ["gsm", "dmf"],
            "description": "Growing string (default) or direct max flux."
          },
          "max_nodes": {
            "type": "integer",
            "description": "Inner path images; default 20.",
            "minimum": 1
          },
          "max_cycles": {
            "type": "integer",
            "description": "Cap on path cycles; default 300.",
            "minimum": 1
          },
          "selected_residues": {
            "type": "string",
            "description": "Residues to keep as well: 89,A:107.",
            "minLength": 1
          },
          "include_waters": {"type": "boolean", "description": "Keep waters; default true."},
          "exclude_backbone": {"type": "boolean", "description": "Keep side chains only."}
        },
        "required": ["reactant_pdb"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "schema_version": {"type": "string", "enum": ["1.2"]},
          "status": {
            "type": "string",
            "enum": [
              "ok",
              "failed",
              "queued",
              "running",
              "cancelled",
              "summary_missing",
              "summary_parse_error",
              "summary_run_mismatch"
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
          },
          "verdict": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "hint": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "potential": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "data": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "progress": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "warnings": {"type": "array", "items": {"type": "string"}},
          "files": {"type": "object", "additionalProperties": {"type": "string"}},
          "run_id": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "exit_code": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
          "out_dir": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "summary": {"type": "object"},
          "argv": {"type": "array", "items": {"type": "string"}},
          "stdout_tail": {"type": "string"},
          "stderr_tail": {"type": "string"}
        },
        "required": [
          "schema_version",
          "status",
          "error",
          "verdict",
          "hint",
          "potential",
          "data",
          "progress",
          "warnings",
          "files",
          "run_id",
          "exit_code",
          "out_dir",
          "summary",
          "argv",
          "stdout_tail",
          "stderr_tail"
        ]
      }
    }
  },
  {
    "toolset": "reaction",
    "wire": {
      "name": "run_single_point_dft",
      "title": "Compute one DFT energy",
      "description": "DFT or Hartree-Fock energy (summary.energy_hartree) and atomic charges of a structure as it is, by PySCF: on the GPU if gpu4pyscf is installed, else on the CPU.",
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": false,
        "idempotentHint": false,
        "openWorldHint": false
      },
      "inputSchema": {
        "description": "What every tool that computes energies takes.",
        "type": "object",
        "properties": {
          "input_pdb": {
            "type": "string",
            "description": "Structure: PDB, mmCIF, XYZ or GJF.",
            "minLength": 1
          },
          "max_cycles": {
            "type": "integer",
            "description": "Cap on SCF cycles; default 100.",
            "minimum": 1
          },
          "charge": {
            "type": "integer",
            "description": "Total charge; required for XYZ. Beats ligand_charge."
          },
          "ligand_charge": {
            "type": "string",
            "description": "Ligand charges (PRE:-2,SAM:1), to derive the total of a PDB.",
            "minLength": 1
          },
          "multiplicity": {"type": "integer", "description": "2S+1; default 1.", "minimum": 1},
          "func_basis": {
            "type": "string",
            "description": "DFT method; default wb97m-v/def2-svp.",
            "minLength": 1
          },
          "dft_engine": {
            "type": "string",
            "enum": ["gpu", "cpu"],
            "description": "Default gpu if installed, else cpu."
          },
          "out_dir": {
            "type": "string",
            "description": "Output folder; default a new one.",
            "minLength": 1
          },
          "resources": {
            "type": "object",
            "description": "Under Slurm only.",
            "properties": {
              "partition": {
                "type": "string",
                "description": "Partition.",
                "pattern": "^\\w[\\w.,-]*$"
              },
              "account": {
                "type": "string",
                "description": "Account to charge.",
                "pattern": "^\\w[\\w.,-]*$"
              },
              "gpus": {"type": "integer", "minimum": 0, "description": "GPUs."},
              "cpus": {"type": "integer", "minimum": 1, "description": "CPU cores."},
              "memory_gb": {"type": "number", "exclusiveMinimum": 0, "description": "Memory, GiB."},
              "time_minutes": {"type": "integer", "minimum": 1, "description": "Time limit."}
            },
            "additionalProperties": false
          },
          "dry_run": {"type": "boolean", "description": "Only check options and charge."},
          "extra_args": {
            "type": "array",
            "description": "Further pdb2reaction options, one token each.",
            "items": {"type": "string"}
          },
          "timeout_seconds": {
            "type": "number",
            "description": "Stop the run after this long.",
            "exclusiveMinimum": 0
          },
          "wait_seconds": {
            "type": "number",
            "description": "Wait this long, then answer running with a run_id for get_job.",
            "minimum": 0
          },
          "allow": {
            "type": "array",
            "description": "Error codes of input checks to waive.",
            "items": {
              "type": "string",
              "enum": [
                "several_frames",
                "missing_hydrogens",
                "overlapping_atoms",
                "impossible_valence",
                "no_bonds",
                "atom_order",
                "identical_ends",
                "several_copies",
                "missing_ligand_charge",
                "unused_ligand_charge",
                "protonation_mismatch"
              ]
            }
          },
          "ref_pdb": {
            "type": "string",
            "description": "PDB that gives XYZ input its residues.",
            "minLength": 1
          }
        },
        "required": ["input_pdb"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "schema_version": {"type": "string", "enum": ["1.2"]},
          "status": {
            "type": "string",
            "enum": [
              "ok",
              "failed",
              "queued",
              "running",
              "cancelled",
              "summary_missing",
              "summary_parse_error",
              "summary_run_mismatch"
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
          },
          "verdict": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "hint": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "potential": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "data": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "progress": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "warnings": {"type": "array", "items": {"type": "string"}},
          "files": {"type": "object", "additionalProperties": {"type": "string"}},
          "run_id": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "exit_code": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
          "out_dir": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "summary": {"type": "object"},
          "argv": {"type": "array", "items": {"type": "string"}},
          "stdout_tail": {"type": "string"},
          "stderr_tail": {"type": "string"}
        },
        "required": [
          "schema_version",
          "status",
          "error",
          "verdict",
          "hint",
          "potential",
          "data",
          "progress",
          "warnings",
          "files",
          "run_id",
          "exit_code",
          "out_dir",
          "summary",
          "argv",
          "stdout_tail",
          "stderr_tail"
        ]
      }
    }
  },
  {
    "toolset": "reaction",
    "wire": {
      "name": "extract_active_site",
      "title": "Cut an active site",
      "description": "Cut the residues around a ligand out of a complex with hydrogens, and cap the cut bonds. Returns the atoms, residues and total charge of the cluster. Cut a reactant and its product in one call: cut apart, they may differ in atoms.",
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": true,
        "idempotentHint": true,
        "openWorldHint": false
      },
      "inputSchema": {
        "description": "What every engine tool takes.",
        "type": "object",
        "properties": {
          "complex_pdb": {
            "type": "string",
            "description": "The complex: PDB or mmCIF.",
            "minLength": 1
          },
          "product_pdb": {
            "type": "string",
            "description": "The product complex, atoms in the same order, to cut alike.",
            "minLength": 1
          },
          "ligand_id": {
            "type": "string",
            "description": "The centre: residue names (PRE,SAM), numbers (352, A:123), A:SAM:123, or a PDB file of the ligand.",
            "minLength": 1
          },
          "radius_angstrom": {
            "type": "number",
            "description": "Keep residues this close to the centre, in Å; 2.6 is usual.",
            "minimum": 0
          },
          "output_pdb": {"type": "string", "description": "PDB file to write.", "minLength": 1},
          "product_output_pdb": {
            "type": "string",
            "description": "PDB file to write for product_pdb.",
            "minLength": 1
          },
          "ligand_charge": {
            "type": "string",
            "description": "Ligand charges (PRE:-2,SAM:1), or their total.",
            "minLength": 1
          },
          "extra_args": {
            "type": "array",
            "description": "Further pdb2reaction options, one token each.",
            "items": {"type": "string"}
          },
          "timeout_seconds": {
            "type": "number",
            "description": "Stop the run after this long.",
            "exclusiveMinimum": 0
          },
          "wait_seconds": {
            "type": "number",
            "description": "Wait this long, then answer running with a run_id for get_job.",
            "minimum": 0
          },
          "selected_residues": {
            "type": "string",
            "description": "Residues to keep as well: 89,A:107.",
            "minLength": 1
          },
          "include_waters": {"type": "boolean", "description": "Keep waters; default true."},
          "exclude_backbone": {"type": "boolean", "description": "Keep side chains only."},
          "allow": {
            "type": "array",
            "description": "Error codes of input checks to waive.",
            "items": {
              "type": "string",
              "enum": [
                "several_frames",
                "missing_hydrogens",
                "overlapping_atoms",
                "impossible_valence",
                "no_bonds",
                "atom_order",
                "identical_ends",
                "several_copies",
                "missing_ligand_charge",
                "unused_ligand_charge",
                "protonation_mismatch"
              ]
            }
          }
        },
        "required": ["complex_pdb", "ligand_id", "radius_angstrom", "output_pdb"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "schema_version": {"type": "string", "enum": ["1.2"]},
          "status": {
            "type": "string",
            "enum": [
              "ok",
              "failed",
              "queued",
              "running",
              "cancelled",
              "summary_missing",
              "summary_parse_error",
              "summary_run_mismatch"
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
          },
          "verdict": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "hint": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "potential": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "data": {
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "n_atoms": {"type": "integer"},
                  "n_link_hydrogens": {"type": "integer"},
                  "total_charge": {"type": "number"},
                  "ligand_charges": {"type": "object", "additionalProperties": {"type": "number"}},
                  "residues": {
                    "type": "array",
                    "items": {
                      "type": "object",
                      "properties": {"residue": {"type": "string"}, "atoms": {"type": "string"}},
                      "required": ["residue", "atoms"]
                    }
                  }
                },
                "required": [
                  "n_atoms",
                  "n_link_hydrogens",
                  "total_charge",
                  "ligand_charges",
                  "residues"
                ]
              },
              {"type": "null"}
            ]
          },
          "progress": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "warnings": {"type": "array", "items": {"type": "string"}},
          "files": {"type": "object", "additionalProperties": {"type": "string"}},
          "run_id": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "exit_code": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
          "out_dir": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "summary": {"type": "object"},
          "argv": {"type": "array", "items": {"type": "string"}},
          "stdout_tail": {"type": "string"},
          "stderr_tail": {"type": "string"}
        },
        "required": [
          "schema_version",
          "status",
          "error",
          "verdict",
          "hint",
          "potential",
          "data",
          "progress",
          "warnings",
          "files",
          "run_id",
          "exit_code",
          "out_dir",
          "summary",
          "argv",
          "stdout_tail",
          "stderr_tail"
        ]
      }
    }
  },
  {
    "toolset": "reaction",
    "wire": {
      "name": "add_element_info",
      "title": "Repair element columns",
      "description": "Write a copy of a PDB file with its element columns filled in or corrected, judged by atom name, residue and distance to the nearest atom: CA in ALA is carbon, SOD is sodium. Other tools do this by themselves.",
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": true,
        "idempotentHint": true,
        "openWorldHint": false
      },
      "inputSchema": {
        "description": "What every engine tool takes.",
        "type": "object",
        "properties": {
          "input_pdb": {
            "type": "string",
            "description": "PDB or mmCIF file to read.",
            "minLength": 1
          },
          "output_pdb": {
            "type": "string",
            "description": "File to write: mmCIF if it ends in .cif.",
            "minLength": 1
          },
          "overwrite": {
            "type": "boolean",
            "description": "Let output_pdb be the input itself.",
            "default": false
          },
          "extra_args": {
            "type": "array",
            "description": "Further pdb2reaction options, one token each.",
            "items": {"type": "string"}
          },
          "timeout_seconds": {
            "type": "number",
            "description": "Stop the run after this long.",
            "exclusiveMinimum": 0
          },
          "wait_seconds": {
            "type": "number",
            "description": "Wait this long, then answer running with a run_id for get_job.",
            "minimum": 0
          }
        },
        "required": ["input_pdb", "output_pdb"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "schema_version": {"type": "string", "enum": ["1.2"]},
          "status": {
            "type": "string",
            "enum": [
              "ok",
              "failed",
              "queued",
              "running",
              "cancelled",
              "summary_missing",
              "summary_parse_error",
              "summary_run_mismatch"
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
          },
          "verdict": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "hint": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "potential": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "data": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "progress": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "warnings": {"type": "array", "items": {"type": "string"}},
          "files": {"type": "object", "additionalProperties": {"type": "string"}},
          "run_id": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "exit_code": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
          "out_dir": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "summary": {"type": "object"},
          "argv": {"type": "array", "items": {"type": "string"}},
          "stdout_tail": {"type": "string"},
          "stderr_tail": {"type": "string"}
        },
        "required": [
          "schema_version",
          "status",
          "error",
          "verdict",
          "hint",
          "potential",
          "data",
          "progress",
          "warnings",
          "files",
          "run_id",
          "exit_code",
          "out_dir",
          "summary",
          "argv",
          "stdout_tail",
          "stderr_tail"
        ]
      }
    }
  },
  {
    "toolset": "reaction",
    "wire": {
      "name": "fix_altloc",
      "title": "Resolve alternate locations",
      "description": "Write a copy of a PDB or mmCIF file with one conformer for each residue: the one with the highest occupancy. A file without alternate locations is copied as it is.",
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": true,
        "idempotentHint": true,
        "openWorldHint": false
      },
      "inputSchema": {
        "description": "What every engine tool takes.",
        "type": "object",
        "properties": {
          "input_pdb": {
            "type": "string",
            "description": "PDB or mmCIF file to read.",
            "minLength": 1
          },
          "output_pdb": {
            "type": "string",
            "description": "File to write: mmCIF if it ends in .cif.",
            "minLength": 1
          },
          "overwrite": {
            "type": "boolean",
            "description": "Let output_pdb be the input itself.",
            "default": false
          },
          "extra_args": {
            "type": "array",
            "description": "Further pdb2reaction options, one token each.",
            "items": {"type": "string"}
          },
          "timeout_seconds": {
            "type": "number",
            "description": "Stop the run after this long.",
            "exclusiveMinimum": 0
          },
          "wait_seconds": {
            "type": "number",
            "description": "Wait this long, then answer running with a run_id for get_job.",
            "minimum": 0
          }
        },
        "required": ["input_pdb", "output_pdb"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "schema_version": {"type": "string", "enum": ["1.2"]},
          "status": {
            "type": "string",
            "enum": [
              "ok",
              "failed",
              "queued",
              "running",
              "cancelled",
              "summary_missing",
              "summary_parse_error",
              "summary_run_mismatch"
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
          },
          "verdict": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "hint": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "potential": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "data": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "progress": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "warnings": {"type": "array", "items": {"type": "string"}},
          "files": {"type": "object", "additionalProperties": {"type": "string"}},
          "run_id": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "exit_code": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
          "out_dir": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "summary": {"type": "object"},
          "argv": {"type": "array", "items": {"type": "string"}},
          "stdout_tail": {"type": "string"},
          "stderr_tail": {"type": "string"}
        },
        "required": [
          "schema_version",
          "status",
          "error",
          "verdict",
          "hint",
          "potential",
          "data",
          "progress",
          "warnings",
          "files",
          "run_id",
          "exit_code",
          "out_dir",
          "summary",
          "argv",
          "stdout_tail",
          "stderr_tail"
        ]
      }
    }
  },
  {
    "toolset": "reaction",
    "wire": {
      "name": "plot_trajectory",
      "title": "Plot the energy along a trajectory",
      "description": "Draw the energy of each frame of an XYZ trajectory (an optimisation, scan, path or IRC), and return the picture too. Energies are read from the comment lines, in hartree unless a unit is written there; nothing is computed, so no engine is needed.",
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": true,
        "idempotentHint": true,
        "openWorldHint": false
      },
      "inputSchema": {
        "description": "What both plot tools take.",
        "type": "object",
        "properties": {
          "input_trj_xyz": {
            "type": "string",
            "minLength": 1,
            "description": "XYZ trajectory with an energy on every comment line."
          },
          "unit": {
            "type": "string",
            "enum": ["kcal/mol", "kJ/mol", "eV", "hartree"],
            "description": "Unit to plot in.",
            "default": "kcal/mol"
          },
          "reference": {
            "description": "The zero of energy: init (the frame on the left), none (absolute energies) or a frame counted from 0.",
            "default": "init",
            "anyOf": [
              {"type": "string", "pattern": "^(?:[Ii]nit|INIT|[Nn]one|NONE|[Nn]ull|\\d+)$"},
              {"type": "integer", "minimum": 0}
            ]
          },
          "reverse_x": {
            "type": "boolean",
            "default": false,
            "description": "Put the last frame on the left."
          },
          "output_png": {
            "type": "string",
            "minLength": 1,
            "description": "File to write, replacing any there. Its extension picks the format: .png, .jpg, .svg, .pdf, .html or .csv."
          },
          "title": {"type": "string", "maxLength": 300, "description": "Printed above the figure."},
          "extra_args": {
            "description": "pdb2reaction's spellings of the arguments here; other options are refused.",
            "type": "array",
            "items": {"type": "string"}
          },
          "wait_seconds": {
            "description": "Not needed: the figure is drawn within the call.",
            "type": "number",
            "minimum": 0
          },
          "timeout_seconds": {
            "type": "number",
            "description": "Stop the run after this long.",
            "exclusiveMinimum": 0
          }
        },
        "required": ["input_trj_xyz", "output_png"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "schema_version": {"type": "string", "enum": ["1.2"]},
          "status": {
            "type": "string",
            "enum": [
              "ok",
              "failed",
              "queued",
              "running",
              "cancelled",
              "summary_missing",
              "summary_parse_error",
              "summary_run_mismatch"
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
          },
          "verdict": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "hint": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "potential": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "data": {
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "n_frames": {"type": "integer"},
                  "unit": {"type": "string", "enum": ["kcal/mol", "kJ/mol", "eV", "hartree"]},
                  "reference_frame": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
                  "first_energy": {"type": "number"},
                  "last_energy": {"type": "number"},
                  "highest_frame": {"type": "integer"},
                  "highest_energy": {"type": "number"}
                },
                "required": [
                  "n_frames",
                  "unit",
                  "reference_frame",
                  "first_energy",
                  "last_energy",
                  "highest_frame",
                  "highest_energy"
                ]
              },
              {"type": "null"}
            ]
          },
          "progress": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "warnings": {"type": "array", "items": {"type": "string"}},
          "files": {"type": "object", "additionalProperties": {"type": "string"}},
          "run_id": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "exit_code": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
          "out_dir": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "summary": {"type": "object"},
          "argv": {"type": "array", "items": {"type": "string"}},
          "stdout_tail": {"type": "string"},
          "stderr_tail": {"type": "string"}
        },
        "required": [
          "schema_version",
          "status",
          "error",
          "verdict",
          "hint",
          "potential",
          "data",
          "progress",
          "warnings",
          "files",
          "run_id",
          "exit_code",
          "out_dir",
          "summary",
          "argv",
          "stdout_tail",
          "stderr_tail"
        ]
      }
    }
  },
  {
    "toolset": "reaction",
    "wire": {
      "name": "plot_energy_diagram",
      "title": "Draw an energy diagram",
      "description": "Draw the states of a reaction as levels at the energies given, joined in order, and return the picture too. The numbers are plotted as they are. Needs no engine.",
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": true,
        "idempotentHint": true,
        "openWorldHint": false
      },
      "inputSchema": {
        "description": "What both plot tools take.",
        "type": "object",
        "properties": {
          "energies": {
            "description": "One energy a state, 200 at most: a list, or text such as \"[0, 12.5, 4.3]\".",
            "anyOf": [
              {"type": "array", "items": {"type": "number"}},
              {"type": "string", "maxLength": 20000}
            ]
          },
          "labels": {
            "description": "One name a state, such as [\"R\", \"TS‡\", \"P\"], each of 200 characters at most. Default: S1, S2, …",
            "anyOf": [
              {"type": "array", "items": {"type": "string"}},
              {"type": "string", "maxLength": 20000}
            ]
          },
          "unit": {
            "type": "string",
            "enum": ["kcal/mol", "kJ/mol", "eV", "hartree"],
            "description": "The unit that the energies are in, for the axis. Default: kcal/mol."
          },
          "y_label": {
            "type": "string",
            "maxLength": 200,
            "description": "The axis label, such as \"ΔG\"; unit, if given, is added to it. Default: ΔE and the unit."
          },
          "output_png": {
            "type": "string",
            "minLength": 1,
            "description": "File to write, replacing any there. Its extension picks the format: .png, .jpg, .svg, .pdf, .html or .csv."
          },
          "title": {"type": "string", "maxLength": 300, "description": "Printed above the figure."},
          "extra_args": {
            "description": "pdb2reaction's spellings of the arguments here; other options are refused.",
            "type": "array",
            "items": {"type": "string"}
          },
          "wait_seconds": {
            "description": "Not needed: the figure is drawn within the call.",
            "type": "number",
            "minimum": 0
          },
          "timeout_seconds": {
            "type": "number",
            "description": "Stop the run after this long.",
            "exclusiveMinimum": 0
          }
        },
        "required": ["energies", "output_png"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "schema_version": {"type": "string", "enum": ["1.2"]},
          "status": {
            "type": "string",
            "enum": [
              "ok",
              "failed",
              "queued",
              "running",
              "cancelled",
              "summary_missing",
              "summary_parse_error",
              "summary_run_mismatch"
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
          },
          "verdict": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "hint": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "potential": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "data": {
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "labels": {"type": "array", "items": {"type": "string"}},
                  "energies": {"type": "array", "items": {"type": "number"}},
                  "y_label": {"type": "string"}
                },
                "required": ["labels", "energies", "y_label"]
              },
              {"type": "null"}
            ]
          },
          "progress": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "warnings": {"type": "array", "items": {"type": "string"}},
          "files": {"type": "object", "additionalProperties": {"type": "string"}},
          "run_id": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "exit_code": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
          "out_dir": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "summary": {"type": "object"},
          "argv": {"type": "array", "items": {"type": "string"}},
          "stdout_tail": {"type": "string"},
          "stderr_tail": {"type": "string"}
        },
        "required": [
          "schema_version",
          "status",
          "error",
          "verdict",
          "hint",
          "potential",
          "data",
          "progress",
          "warnings",
          "files",
          "run_id",
          "exit_code",
          "out_dir",
          "summary",
          "argv",
          "stdout_tail",
          "stderr_tail"
        ]
      }
    }
  },
  {
    "toolset": "reaction",
    "wire": {
      "name": "detect_bond_changes",
      "title": "List bond changes",
      "description": "The covalent bonds that form and break between two structures with the same atoms in the same order, with their lengths in both.",
      "annotations": {
        "readOnlyHint": true,
        "destructiveHint": false,
        "idempotentHint": true,
        "openWorldHint": false
      },
      "inputSchema": {
        "description": "What every engine tool takes.",
        "type": "object",
        "properties": {
          "reactant_pdb": {
            "type": "string",
            "description": "Reactant: PDB, mmCIF, XYZ or GJF.",
            "minLength": 1
          },
          "product_pdb": {
            "type": "string",
            "description": "Product, atoms in the same order.",
            "minLength": 1
          },
          "extra_args": {
            "type": "array",
            "description": "Further pdb2reaction options, one token each.",
            "items": {"type": "string"}
          },
          "timeout_seconds": {
            "type": "number",
            "description": "Stop the run after this long.",
            "exclusiveMinimum": 0
          },
          "wait_seconds": {
            "type": "number",
            "description": "Wait this long, then answer running with a run_id for get_job.",
            "minimum": 0
          },
          "allow": {
            "type": "array",
            "description": "Error codes of input checks to waive.",
            "items": {
              "type": "string",
              "enum": [
                "several_frames",
                "missing_hydrogens",
                "overlapping_atoms",
                "impossible_valence",
                "no_bonds",
                "atom_order",
                "identical_ends",
                "several_copies",
                "missing_ligand_charge",
                "unused_ligand_charge",
                "protonation_mismatch"
              ]
            }
          }
        },
        "required": ["reactant_pdb", "product_pdb"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "schema_version": {"type": "string", "enum": ["1.2"]},
          "status": {
            "type": "string",
            "enum": [
              "ok",
              "failed",
              "queued",
              "running",
              "cancelled",
              "summary_missing",
              "summary_parse_error",
              "summary_run_mismatch"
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
          },
          "verdict": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "hint": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "potential": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "data": {
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "formed": {
                    "type": "array",
                    "items": {
                      "type": "object",
                      "properties": {
                        "atoms": {"type": "array", "items": {"type": "integer"}},
                        "names": {"type": "array", "items": {"type": "string"}},
                        "reactant_angstrom": {"type": "number"},
                        "product_angstrom": {"type": "number"}
                      },
                      "required": ["atoms", "names", "reactant_angstrom", "product_angstrom"]
                    }
                  },
                  "broken": {
                    "type": "array",
                    "items": {
                      "type": "object",
                      "properties": {
                        "atoms": {"type": "array", "items": {"type": "integer"}},
                        "names": {"type": "array", "items": {"type": "string"}},
                        "reactant_angstrom": {"type": "number"},
                        "product_angstrom": {"type": "number"}
                      },
                      "required": ["atoms", "names", "reactant_angstrom", "product_angstrom"]
                    }
                  }
                },
                "required": ["formed", "broken"]
              },
              {"type": "null"}
            ]
          },
          "progress": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "warnings": {"type": "array", "items": {"type": "string"}},
          "files": {"type": "object", "additionalProperties": {"type": "string"}},
          "run_id": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "exit_code": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
          "out_dir": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "summary": {"type": "object"},
          "argv": {"type": "array", "items": {"type": "string"}},
          "stdout_tail": {"type": "string"},
          "stderr_tail": {"type": "string"}
        },
        "required": [
          "schema_version",
          "status",
          "error",
          "verdict",
          "hint",
          "potential",
          "data",
          "progress",
          "warnings",
          "files",
          "run_id",
          "exit_code",
          "out_dir",
          "summary",
          "argv",
          "stdout_tail",
          "stderr_tail"
        ]
      }
    }
  },
  {
    "toolset": "reaction",
    "wire": {
      "name": "get_job",
      "title": "Get a job's result",
      "description": "Wait for a job, and answer as the tool that started it would have: the result, or queued or running with progress. Works for jobs of earlier sessions too. Giving up on this call never ends the job. With log, it also returns one page of the engine's log.",
      "annotations": {
        "readOnlyHint": true,
        "destructiveHint": false,
        "idempotentHint": true,
        "openWorldHint": false
      },
      "inputSchema": {
        "type": "object",
        "properties": {
          "run_id": {"type": "string", "description": "The run_id that a tool or list_jobs gave."},
          "wait_seconds": {
            "type": "number",
            "minimum": 0,
            "description": "Wait this long for the job to end; 0 only looks. Default: the server's wait, or 0 with log."
          },
          "log": {
            "type": "string",
            "enum": ["stdout", "stderr"],
            "description": "Return about 6 kB of this log in data.log, in place of the tails. Progress is on stdout, warnings on stderr."
          },
          "log_offset_bytes": {
            "type": "integer",
            "default": 0,
            "description": "Where the page starts: the last page's next_offset_bytes, or negative to count from the end."
          }
        },
        "required": ["run_id"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "schema_version": {"type": "string", "enum": ["1.2"]},
          "status": {
            "type": "string",
            "enum": [
              "ok",
              "failed",
              "queued",
              "running",
              "cancelled",
              "summary_missing",
              "summary_parse_error",
              "summary_run_mismatch"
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
          },
          "verdict": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "hint": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "potential": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "data": {
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "log": {
                    "type": "object",
                    "properties": {
                      "text": {"type": "string"},
                      "offset_bytes": {"type": "integer"},
                      "next_offset_bytes": {"type": "integer"},
                      "size_bytes": {"type": "integer"}
                    },
                    "required": ["text", "offset_bytes", "next_offset_bytes", "size_bytes"]
                  }
                }
              },
              {"type": "null"}
            ]
          },
          "progress": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "warnings": {"type": "array", "items": {"type": "string"}},
          "files": {"type": "object", "additionalProperties": {"type": "string"}},
          "run_id": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "exit_code": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
          "out_dir": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "summary": {"type": "object"},
          "argv": {"type": "array", "items": {"type": "string"}},
          "stdout_tail": {"type": "string"},
          "stderr_tail": {"type": "string"}
        },
        "required": [
          "schema_version",
          "status",
          "error",
          "verdict",
          "hint",
          "potential",
          "data",
          "progress",
          "warnings",
          "files",
          "run_id",
          "exit_code",
          "out_dir",
          "summary",
          "argv",
          "stdout_tail",
          "stderr_tail"
        ]
      }
    }
  },
  {
    "toolset": "reaction",
    "wire": {
      "name": "list_jobs",
      "title": "List jobs",
      "description": "Recent jobs, newest first, from every session that shares this state directory. Use it to find a run_id after a call was cut off.",
      "annotations": {
        "readOnlyHint": true,
        "destructiveHint": false,
        "idempotentHint": true,
        "openWorldHint": false
      },
      "inputSchema": {
        "type": "object",
        "properties": {
          "limit": {
            "type": "integer",
            "minimum": 1,
            "maximum": 200,
            "default": 20,
            "description": "How many jobs."
          },
          "active_only": {
            "type": "boolean",
            "default": false,
            "description": "Only those queued or running."
          }
        },
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "schema_version": {"type": "string", "enum": ["1.2"]},
          "status": {
            "type": "string",
            "enum": [
              "ok",
              "failed",
              "queued",
              "running",
              "cancelled",
              "summary_missing",
              "summary_parse_error",
              "summary_run_mismatch"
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
          },
          "verdict": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "hint": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "potential": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "data": {
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "jobs": {
                    "type": "array",
                    "items": {
                      "type": "object",
                      "properties": {
                        "run_id": {"type": "string"},
                        "tool": {"type": "string"},
                        "status": {
                          "type": "string",
                          "enum": ["queued", "running", "ok", "failed", "cancelled"]
                        },
                        "submitted_at": {"type": "string"},
                        "run_seconds": {"anyOf": [{"type": "number"}, {"type": "null"}]},
                        "out_dir": {"anyOf": [{"type": "string"}, {"type": "null"}]},
                        "reason": {"anyOf": [{"type": "string"}, {"type": "null"}]}
                      },
                      "required": [
                        "run_id",
                        "tool",
                        "status",
                        "submitted_at",
                        "run_seconds",
                        "out_dir",
                        "reason"
                      ]
                    }
                  },
                  "has_more": {"type": "boolean"}
                },
                "required": ["jobs", "has_more"]
              },
              {"type": "null"}
            ]
          },
          "progress": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "warnings": {"type": "array", "items": {"type": "string"}},
          "files": {"type": "object", "additionalProperties": {"type": "string"}},
          "run_id": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "exit_code": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
          "out_dir": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "summary": {"type": "object"},
          "argv": {"type": "array", "items": {"type": "string"}},
          "stdout_tail": {"type": "string"},
          "stderr_tail": {"type": "string"}
        },
        "required": [
          "schema_version",
          "status",
          "error",
          "verdict",
          "hint",
          "potential",
          "data",
          "progress",
          "warnings",
          "files",
          "run_id",
          "exit_code",
          "out_dir",
          "summary",
          "argv",
          "stdout_tail",
          "stderr_tail"
        ]
      }
    }
  },
  {
    "toolset": "reaction",
    "wire": {
      "name": "cancel_job",
      "title": "Cancel a job",
      "description": "End a queued or running job and everything it started. The answer gives the last geometry, where there is one, and a call that goes on from it. A job that has already ended is left as it is, and its result is returned.",
      "annotations": {
        "readOnlyHint": false,
        "destructiveHint": true,
        "idempotentHint": true,
        "openWorldHint": false
      },
      "inputSchema": {
        "type": "object",
        "properties": {
          "run_id": {"type": "string", "description": "The run_id that a tool or list_jobs gave."}
        },
        "required": ["run_id"],
        "additionalProperties": false
      },
      "outputSchema": {
        "type": "object",
        "properties": {
          "schema_version": {"type": "string", "enum": ["1.2"]},
          "status": {
            "type": "string",
            "enum": [
              "ok",
              "failed",
              "queued",
              "running",
              "cancelled",
              "summary_missing",
              "summary_parse_error",
              "summary_run_mismatch"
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
          },
          "verdict": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "hint": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "potential": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "data": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "progress": {"anyOf": [{"type": "object"}, {"type": "null"}]},
          "warnings": {"type": "array", "items": {"type": "string"}},
          "files": {"type": "object", "additionalProperties": {"type": "string"}},
          "run_id": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "exit_code": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
          "out_dir": {"anyOf": [{"type": "string"}, {"type": "null"}]},
          "summary": {"type": "object"},
          "argv": {"type": "array", "items": {"type": "string"}},
          "stdout_tail": {"type": "string"},
          "stderr_tail": {"type": "string"}
        },
        "required": [
          "schema_version",
          "status",
          "error",
          "verdict",
          "hint",
          "potential",
          "data",
          "progress",
          "warnings",
          "files",
          "run_id",
          "exit_code",
          "out_dir",
          "summary",
          "argv",
          "stdout_tail",
          "stderr_tail"
        ]
      }
    }
  }
];

export const resources: Listing<ResourceName, { uri: string; mimeType: string }>[] = [
  {
    "toolset": "mass",
    "wire": {
      "name": "guide",
      "title": "Guide",
      "description": "Which mass tool to use for what, and how to read its result.",
      "uri": "paftacular://guide",
      "mimeType": "text/plain"
    }
  },
  {
    "toolset": "mass",
    "wire": {
      "name": "conventions",
      "title": "Conventions",
      "description": "The rules behind the masses.",
      "uri": "paftacular://conventions",
      "mimeType": "text/plain"
    }
  },
  {
    "toolset": "mass",
    "wire": {
      "name": "examples",
      "title": "Examples",
      "description": "Calls of the mass tools, ready to send.",
      "uri": "paftacular://examples",
      "mimeType": "text/plain"
    }
  },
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
  },
  {
    "toolset": "mass",
    "wire": {
      "name": "review_annotations",
      "title": "Review annotations",
      "description": "Check a list of mzPAF records, and explain their faults.",
      "arguments": [
        {
          "name": "records_json",
          "description": "A JSON array of 1 to 100 mzPAF strings.",
          "required": true
        }
      ]
    }
  }
];
