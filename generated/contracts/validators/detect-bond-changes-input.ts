// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { DetectBondChangesInput } from '../arguments.js';

"use strict";var compiled=(()=>{var y=(s,i)=>()=>{try{return i||s((i={exports:{}}).exports,i),i.exports}catch(o){throw i=0,o}};var _=y(l=>{"use strict";Object.defineProperty(l,"__esModule",{value:!0});function h(s){let i=s.length,o=0,p=0,a;for(;p<i;)o++,a=s.charCodeAt(p++),a>=55296&&a<=56319&&p<i&&(a=s.charCodeAt(p),(a&64512)===
56320&&p++);return o}l.default=h;h.code='require("ajv/dist/runtime/ucs2length").default'});var g=y((k,m)=>{m.exports=d;m.exports.default=d;var b=_().default;function d(s,{instancePath:i="",parentData:o,parentDataProperty:p,rootData:a=s,dynamicAnchors:w={}}={}){let e=null,n=0,u=d.evaluated;if(u.
dynamicProps&&(u.props=void 0),u.dynamicItems&&(u.items=void 0),s&&typeof s=="object"&&!Array.isArray(s)){if(s.reactant_pdb===void 0){let t={instancePath:i,schemaPath:"#/required",keyword:"required",params:{
missingProperty:"reactant_pdb"}};e===null?e=[t]:e.push(t),n++}if(s.product_pdb===void 0){let t={instancePath:i,schemaPath:"#/required",keyword:"required",params:{missingProperty:"product_pdb"}};e===null?
e=[t]:e.push(t),n++}for(let t in s)if(!(t==="reactant_pdb"||t==="product_pdb"||t==="extra_args"||t==="timeout_seconds"||t==="wait_seconds")){let r={instancePath:i,schemaPath:"#/additionalProperties",keyword:"\
additionalProperties",params:{additionalProperty:t}};e===null?e=[r]:e.push(r),n++}if(s.reactant_pdb!==void 0){let t=s.reactant_pdb;if(typeof t=="string"){if(b(t)<1){let r={instancePath:i+"/reactant_pd\
b",schemaPath:"#/properties/reactant_pdb/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:i+"/reactant_pdb",schemaPath:"#/properties/reactant_pdb\
/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}}if(s.product_pdb!==void 0){let t=s.product_pdb;if(typeof t=="string"){if(b(t)<1){let r={instancePath:i+"/product_pdb",schemaPath:"\
#/properties/product_pdb/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:i+"/product_pdb",schemaPath:"#/properties/product_pdb/type",keyword:"ty\
pe",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}}if(s.extra_args!==void 0){let t=s.extra_args;if(Array.isArray(t)){let r=t.length;for(let c=0;c<r;c++)if(typeof t[c]!="string"){let f={instancePath:i+
"/extra_args/"+c,schemaPath:"#/properties/extra_args/items/type",keyword:"type",params:{type:"string"}};e===null?e=[f]:e.push(f),n++}}else{let r={instancePath:i+"/extra_args",schemaPath:"#/properties/\
extra_args/type",keyword:"type",params:{type:"array"}};e===null?e=[r]:e.push(r),n++}}if(s.timeout_seconds!==void 0){let t=s.timeout_seconds;if(typeof t=="number"&&isFinite(t)){if(t<=0||isNaN(t)){let r={
instancePath:i+"/timeout_seconds",schemaPath:"#/properties/timeout_seconds/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison:">",limit:0}};e===null?e=[r]:e.push(r),n++}}else{let r={instancePath:i+
"/timeout_seconds",schemaPath:"#/properties/timeout_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[r]:e.push(r),n++}}if(s.wait_seconds!==void 0){let t=s.wait_seconds;if(typeof t=="nu\
mber"&&isFinite(t)){if(t<0||isNaN(t)){let r={instancePath:i+"/wait_seconds",schemaPath:"#/properties/wait_seconds/minimum",keyword:"minimum",params:{comparison:">=",limit:0}};e===null?e=[r]:e.push(r),
n++}}else{let r={instancePath:i+"/wait_seconds",schemaPath:"#/properties/wait_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[r]:e.push(r),n++}}}else{let t={instancePath:i,schemaPath:"\
#/type",keyword:"type",params:{type:"object"}};e===null?e=[t]:e.push(t),n++}return d.errors=e,n===0}d.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return g();})();

export const validateDetectBondChangesInput: Validator<DetectBondChangesInput> = compiled;

validateDetectBondChangesInput.schema = {
  "description": "What every engine tool takes.",
  "type": "object",
  "properties": {
    "reactant_pdb": {
      "type": "string",
      "description": "Reactant: PDB, mmCIF, XYZ or GJF.",
      "minLength": 1,
      "x-path": "input",
      "x-flag": ["-i", "--input"]
    },
    "product_pdb": {
      "type": "string",
      "description": "Product, atoms in the same order.",
      "minLength": 1,
      "x-path": "input",
      "x-flag": ["-i", "--input"]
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
  "required": ["reactant_pdb", "product_pdb"],
  "additionalProperties": false
};
