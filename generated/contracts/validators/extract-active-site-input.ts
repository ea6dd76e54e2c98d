// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { ExtractActiveSiteInput } from '../arguments.js';

"use strict";var compiled=(()=>{var _=(s,i)=>()=>{try{return i||s((i={exports:{}}).exports,i),i.exports}catch(u){throw i=0,u}};var g=_(m=>{"use strict";Object.defineProperty(m,"__esModule",{value:!0});function h(s){let i=s.length,u=0,o=0,d;for(;o<i;)u++,d=s.charCodeAt(o++),d>=55296&&d<=56319&&o<i&&(d=s.charCodeAt(o),(d&64512)===
56320&&o++);return u}m.default=h;h.code='require("ajv/dist/runtime/ucs2length").default'});var P=_((q,f)=>{f.exports=l;f.exports.default=l;var b={type:"object",properties:{complex_pdb:{type:"string",minLength:1},product_pdb:{type:"string",minLength:1},ligand_id:{type:"string",minLength:1},radius_angstrom:{
type:"number",minimum:0},output_pdb:{type:"string",minLength:1},product_output_pdb:{type:"string",minLength:1},ligand_charge:{type:"string",minLength:1},extra_args:{type:"array",items:{type:"string"}},
timeout_seconds:{type:"number",exclusiveMinimum:0},wait_seconds:{type:"number",minimum:0},selected_residues:{type:"string",minLength:1},include_waters:{type:"boolean"},exclude_backbone:{type:"boolean"}},
required:["complex_pdb","ligand_id","radius_angstrom","output_pdb"],dependentRequired:{product_pdb:["product_output_pdb"],product_output_pdb:["product_pdb"]},additionalProperties:!1},w=Object.prototype.
hasOwnProperty,n=g().default;function l(s,{instancePath:i="",parentData:u,parentDataProperty:o,rootData:d=s,dynamicAnchors:k={}}={}){let e=null,p=0,a=l.evaluated;if(a.dynamicProps&&(a.props=void 0),a.
dynamicItems&&(a.items=void 0),s&&typeof s=="object"&&!Array.isArray(s)){if(s.complex_pdb===void 0){let t={instancePath:i,schemaPath:"#/required",keyword:"required",params:{missingProperty:"complex_pd\
b"}};e===null?e=[t]:e.push(t),p++}if(s.ligand_id===void 0){let t={instancePath:i,schemaPath:"#/required",keyword:"required",params:{missingProperty:"ligand_id"}};e===null?e=[t]:e.push(t),p++}if(s.radius_angstrom===
void 0){let t={instancePath:i,schemaPath:"#/required",keyword:"required",params:{missingProperty:"radius_angstrom"}};e===null?e=[t]:e.push(t),p++}if(s.output_pdb===void 0){let t={instancePath:i,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:"output_pdb"}};e===null?e=[t]:e.push(t),p++}for(let t in s)if(!w.call(b.properties,t)){let r={instancePath:i,schemaPath:"#/additionalProperties",
keyword:"additionalProperties",params:{additionalProperty:t}};e===null?e=[r]:e.push(r),p++}if(s.complex_pdb!==void 0){let t=s.complex_pdb;if(typeof t=="string"){if(n(t)<1){let r={instancePath:i+"/comp\
lex_pdb",schemaPath:"#/properties/complex_pdb/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),p++}}else{let r={instancePath:i+"/complex_pdb",schemaPath:"#/properties/complex_\
pdb/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),p++}}if(s.product_pdb!==void 0){let t=s.product_pdb;if(typeof t=="string"){if(n(t)<1){let r={instancePath:i+"/product_pdb",schemaPath:"\
#/properties/product_pdb/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),p++}}else{let r={instancePath:i+"/product_pdb",schemaPath:"#/properties/product_pdb/type",keyword:"ty\
pe",params:{type:"string"}};e===null?e=[r]:e.push(r),p++}}if(s.ligand_id!==void 0){let t=s.ligand_id;if(typeof t=="string"){if(n(t)<1){let r={instancePath:i+"/ligand_id",schemaPath:"#/properties/ligan\
d_id/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),p++}}else{let r={instancePath:i+"/ligand_id",schemaPath:"#/properties/ligand_id/type",keyword:"type",params:{type:"string"}};
e===null?e=[r]:e.push(r),p++}}if(s.radius_angstrom!==void 0){let t=s.radius_angstrom;if(typeof t=="number"&&isFinite(t)){if(t<0||isNaN(t)){let r={instancePath:i+"/radius_angstrom",schemaPath:"#/proper\
ties/radius_angstrom/minimum",keyword:"minimum",params:{comparison:">=",limit:0}};e===null?e=[r]:e.push(r),p++}}else{let r={instancePath:i+"/radius_angstrom",schemaPath:"#/properties/radius_angstrom/t\
ype",keyword:"type",params:{type:"number"}};e===null?e=[r]:e.push(r),p++}}if(s.output_pdb!==void 0){let t=s.output_pdb;if(typeof t=="string"){if(n(t)<1){let r={instancePath:i+"/output_pdb",schemaPath:"\
#/properties/output_pdb/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),p++}}else{let r={instancePath:i+"/output_pdb",schemaPath:"#/properties/output_pdb/type",keyword:"type",
params:{type:"string"}};e===null?e=[r]:e.push(r),p++}}if(s.product_output_pdb!==void 0){let t=s.product_output_pdb;if(typeof t=="string"){if(n(t)<1){let r={instancePath:i+"/product_output_pdb",schemaPath:"\
#/properties/product_output_pdb/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),p++}}else{let r={instancePath:i+"/product_output_pdb",schemaPath:"#/properties/product_output_\
pdb/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),p++}}if(s.ligand_charge!==void 0){let t=s.ligand_charge;if(typeof t=="string"){if(n(t)<1){let r={instancePath:i+"/ligand_charg\
e",schemaPath:"#/properties/ligand_charge/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(r),p++}}else{let r={instancePath:i+"/ligand_charge",schemaPath:"#/properties/ligand_cha\
rge/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),p++}}if(s.extra_args!==void 0){let t=s.extra_args;if(Array.isArray(t)){let r=t.length;for(let c=0;c<r;c++)if(typeof t[c]!="str\
ing"){let y={instancePath:i+"/extra_args/"+c,schemaPath:"#/properties/extra_args/items/type",keyword:"type",params:{type:"string"}};e===null?e=[y]:e.push(y),p++}}else{let r={instancePath:i+"/extra_arg\
s",schemaPath:"#/properties/extra_args/type",keyword:"type",params:{type:"array"}};e===null?e=[r]:e.push(r),p++}}if(s.timeout_seconds!==void 0){let t=s.timeout_seconds;if(typeof t=="number"&&isFinite(
t)){if(t<=0||isNaN(t)){let r={instancePath:i+"/timeout_seconds",schemaPath:"#/properties/timeout_seconds/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison:">",limit:0}};e===null?e=[r]:e.
push(r),p++}}else{let r={instancePath:i+"/timeout_seconds",schemaPath:"#/properties/timeout_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[r]:e.push(r),p++}}if(s.wait_seconds!==void 0){
let t=s.wait_seconds;if(typeof t=="number"&&isFinite(t)){if(t<0||isNaN(t)){let r={instancePath:i+"/wait_seconds",schemaPath:"#/properties/wait_seconds/minimum",keyword:"minimum",params:{comparison:">=",
limit:0}};e===null?e=[r]:e.push(r),p++}}else{let r={instancePath:i+"/wait_seconds",schemaPath:"#/properties/wait_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[r]:e.push(r),p++}}if(s.
selected_residues!==void 0){let t=s.selected_residues;if(typeof t=="string"){if(n(t)<1){let r={instancePath:i+"/selected_residues",schemaPath:"#/properties/selected_residues/minLength",keyword:"minLen\
gth",params:{limit:1}};e===null?e=[r]:e.push(r),p++}}else{let r={instancePath:i+"/selected_residues",schemaPath:"#/properties/selected_residues/type",keyword:"type",params:{type:"string"}};e===null?e=
[r]:e.push(r),p++}}if(s.include_waters!==void 0&&typeof s.include_waters!="boolean"){let t={instancePath:i+"/include_waters",schemaPath:"#/properties/include_waters/type",keyword:"type",params:{type:"\
boolean"}};e===null?e=[t]:e.push(t),p++}if(s.exclude_backbone!==void 0&&typeof s.exclude_backbone!="boolean"){let t={instancePath:i+"/exclude_backbone",schemaPath:"#/properties/exclude_backbone/type",
keyword:"type",params:{type:"boolean"}};e===null?e=[t]:e.push(t),p++}if(s.product_pdb!==void 0&&s.product_output_pdb===void 0){let t={instancePath:i,schemaPath:"#/dependentRequired",keyword:"dependent\
Required",params:{property:"product_pdb",missingProperty:"product_output_pdb",depsCount:1,deps:"product_output_pdb"}};e===null?e=[t]:e.push(t),p++}if(s.product_output_pdb!==void 0&&s.product_pdb===void 0){
let t={instancePath:i,schemaPath:"#/dependentRequired",keyword:"dependentRequired",params:{property:"product_output_pdb",missingProperty:"product_pdb",depsCount:1,deps:"product_pdb"}};e===null?e=[t]:e.
push(t),p++}}else{let t={instancePath:i,schemaPath:"#/type",keyword:"type",params:{type:"object"}};e===null?e=[t]:e.push(t),p++}return l.errors=e,p===0}l.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return P();})();

export const validateExtractActiveSiteInput: Validator<ExtractActiveSiteInput> = compiled;

validateExtractActiveSiteInput.schema = {
  "description": "What every engine tool takes.",
  "type": "object",
  "properties": {
    "complex_pdb": {
      "type": "string",
      "description": "The complex: PDB or mmCIF.",
      "minLength": 1,
      "x-path": "input",
      "x-flag": ["-i", "--input"]
    },
    "product_pdb": {
      "type": "string",
      "description": "The product complex, atoms in the same order, to cut alike.",
      "minLength": 1,
      "x-path": "input",
      "x-flag": ["-i", "--input"]
    },
    "ligand_id": {
      "type": "string",
      "description": "The centre: residue names (PRE,SAM), numbers (352, A:123), A:SAM:123, or a PDB file of the ligand.",
      "minLength": 1,
      "x-path": "text-or-input",
      "x-flag": ["-c", "--center"]
    },
    "radius_angstrom": {
      "type": "number",
      "description": "Keep residues this close to the centre, in Å; 2.6 is usual.",
      "minimum": 0,
      "x-flag": ["-r", "--radius"]
    },
    "output_pdb": {
      "type": "string",
      "description": "PDB file to write.",
      "minLength": 1,
      "x-path": "output",
      "x-flag": ["-o", "--output"]
    },
    "product_output_pdb": {
      "type": "string",
      "description": "PDB file to write for product_pdb.",
      "minLength": 1,
      "x-path": "output",
      "x-flag": ["-o", "--output"]
    },
    "ligand_charge": {
      "type": "string",
      "description": "Ligand charges (PRE:-2,SAM:1), or their total.",
      "minLength": 1,
      "x-flag": ["-l", "--ligand-charge"]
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
    },
    "selected_residues": {
      "type": "string",
      "description": "Residues to keep as well: 89,A:107.",
      "minLength": 1,
      "x-flag": ["--selected-resn"]
    },
    "include_waters": {
      "type": "boolean",
      "description": "Keep waters; default true.",
      "x-flag": ["--include-h2o"]
    },
    "exclude_backbone": {
      "type": "boolean",
      "description": "Keep side chains only.",
      "x-flag": ["--exclude-backbone"]
    }
  },
  "required": ["complex_pdb", "ligand_id", "radius_angstrom", "output_pdb"],
  "dependentRequired": {
    "product_pdb": ["product_output_pdb"],
    "product_output_pdb": ["product_pdb"]
  },
  "additionalProperties": false
};
