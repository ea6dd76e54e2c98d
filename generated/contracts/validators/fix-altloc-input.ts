// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { FixAltlocInput } from '../arguments.js';

"use strict";var compiled=(()=>{var y=(s,i)=>()=>{try{return i||s((i={exports:{}}).exports,i),i.exports}catch(u){throw i=0,u}};var _=y(m=>{"use strict";Object.defineProperty(m,"__esModule",{value:!0});function h(s){let i=s.length,u=0,n=0,o;for(;n<i;)u++,o=s.charCodeAt(n++),o>=55296&&o<=56319&&n<i&&(o=s.charCodeAt(n),(o&64512)===
56320&&n++);return u}m.default=h;h.code='require("ajv/dist/runtime/ucs2length").default'});var w=y((x,c)=>{c.exports=a;c.exports.default=a;var b=_().default;function a(s,{instancePath:i="",parentData:u,parentDataProperty:n,rootData:o=s,dynamicAnchors:g={}}={}){let e=null,p=0,l=a.evaluated;if(l.
dynamicProps&&(l.props=void 0),l.dynamicItems&&(l.items=void 0),s&&typeof s=="object"&&!Array.isArray(s)){if(s.overwrite===void 0&&(s.overwrite=!1),s.input_pdb===void 0){let t={instancePath:i,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:"input_pdb"}};e===null?e=[t]:e.push(t),p++}if(s.output_pdb===void 0){let t={instancePath:i,schemaPath:"#/required",keyword:"required",params:{missingProperty:"\
output_pdb"}};e===null?e=[t]:e.push(t),p++}for(let t in s)if(!(t==="input_pdb"||t==="output_pdb"||t==="overwrite"||t==="extra_args"||t==="timeout_seconds"||t==="wait_seconds")){let r={instancePath:i,schemaPath:"\
#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:t}};e===null?e=[r]:e.push(r),p++}if(s.input_pdb!==void 0){let t=s.input_pdb;if(typeof t=="string"){if(b(t)<1){let r={instancePath:i+
"/input_pdb",schemaPath:"#/properties/input_pdb/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),p++}}else{let r={instancePath:i+"/input_pdb",schemaPath:"#/properties/input_pd\
b/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),p++}}if(s.output_pdb!==void 0){let t=s.output_pdb;if(typeof t=="string"){if(b(t)<1){let r={instancePath:i+"/output_pdb",schemaPath:"\
#/properties/output_pdb/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),p++}}else{let r={instancePath:i+"/output_pdb",schemaPath:"#/properties/output_pdb/type",keyword:"type",
params:{type:"string"}};e===null?e=[r]:e.push(r),p++}}if(typeof s.overwrite!="boolean"){let t={instancePath:i+"/overwrite",schemaPath:"#/properties/overwrite/type",keyword:"type",params:{type:"boolean"}};
e===null?e=[t]:e.push(t),p++}if(s.extra_args!==void 0){let t=s.extra_args;if(Array.isArray(t)){let r=t.length;for(let d=0;d<r;d++)if(typeof t[d]!="string"){let f={instancePath:i+"/extra_args/"+d,schemaPath:"\
#/properties/extra_args/items/type",keyword:"type",params:{type:"string"}};e===null?e=[f]:e.push(f),p++}}else{let r={instancePath:i+"/extra_args",schemaPath:"#/properties/extra_args/type",keyword:"typ\
e",params:{type:"array"}};e===null?e=[r]:e.push(r),p++}}if(s.timeout_seconds!==void 0){let t=s.timeout_seconds;if(typeof t=="number"&&isFinite(t)){if(t<=0||isNaN(t)){let r={instancePath:i+"/timeout_se\
conds",schemaPath:"#/properties/timeout_seconds/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison:">",limit:0}};e===null?e=[r]:e.push(r),p++}}else{let r={instancePath:i+"/timeout_seconds",
schemaPath:"#/properties/timeout_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[r]:e.push(r),p++}}if(s.wait_seconds!==void 0){let t=s.wait_seconds;if(typeof t=="number"&&isFinite(t)){
if(t<0||isNaN(t)){let r={instancePath:i+"/wait_seconds",schemaPath:"#/properties/wait_seconds/minimum",keyword:"minimum",params:{comparison:">=",limit:0}};e===null?e=[r]:e.push(r),p++}}else{let r={instancePath:i+
"/wait_seconds",schemaPath:"#/properties/wait_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[r]:e.push(r),p++}}}else{let t={instancePath:i,schemaPath:"#/type",keyword:"type",params:{
type:"object"}};e===null?e=[t]:e.push(t),p++}return a.errors=e,p===0}a.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return w();})();

export const validateFixAltlocInput: Validator<FixAltlocInput> = compiled;

validateFixAltlocInput.schema = {
  "description": "What every engine tool takes.",
  "type": "object",
  "properties": {
    "input_pdb": {
      "type": "string",
      "description": "PDB or mmCIF file to read.",
      "minLength": 1,
      "x-path": "input",
      "x-flag": ["-i", "--input"]
    },
    "output_pdb": {
      "type": "string",
      "description": "File to write: mmCIF if it ends in .cif.",
      "minLength": 1,
      "x-path": "output",
      "x-in-place": "overwrite",
      "x-flag": ["-o", "--output", "--out"]
    },
    "overwrite": {
      "type": "boolean",
      "description": "Let output_pdb be the input itself.",
      "default": false,
      "x-flag": ["--overwrite"]
    },
    "extra_args": {
      "type": "array",
      "items": {"type": "string"},
      "description": "Further pdb2reaction options, one token each."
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
};
