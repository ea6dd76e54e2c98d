// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { ExtractActiveSiteInput } from '../arguments.js';

"use strict";var compiled=(()=>{var h=(s,i)=>()=>{try{return i||s((i={exports:{}}).exports,i),i.exports}catch(a){throw i=0,a}};var b=h(f=>{"use strict";Object.defineProperty(f,"__esModule",{value:!0});function g(s){let i=s.length,a=0,u=0,l;for(;u<i;)a++,l=s.charCodeAt(u++),l>=55296&&l<=56319&&u<i&&(l=s.charCodeAt(u),(l&64512)===
56320&&u++);return a}f.default=g;g.code='require("ajv/dist/runtime/ucs2length").default'});var k=h((q,y)=>{y.exports=c;y.exports.default=c;var w={type:"object",properties:{complex_pdb:{type:"string",minLength:1},product_pdb:{type:"string",minLength:1},ligand_id:{type:"string",minLength:1},radius_angstrom:{
type:"number",minimum:0},output_pdb:{type:"string",minLength:1},product_output_pdb:{type:"string",minLength:1},ligand_charge:{type:"string",minLength:1},extra_args:{type:"array",items:{type:"string"}},
timeout_seconds:{type:"number",exclusiveMinimum:0},wait_seconds:{type:"number",minimum:0},selected_residues:{type:"string",minLength:1},include_waters:{type:"boolean"},exclude_backbone:{type:"boolean"},
allow:{type:"array",items:{type:"string",enum:["several_frames","missing_hydrogens","overlapping_atoms","impossible_valence","no_bonds","atom_order","identical_ends","several_copies","missing_ligand_c\
harge","unused_ligand_charge","protonation_mismatch"]}}},required:["complex_pdb","ligand_id","radius_angstrom","output_pdb"],dependentRequired:{product_pdb:["product_output_pdb"],product_output_pdb:["\
product_pdb"]},additionalProperties:!1},P=Object.prototype.hasOwnProperty,d=b().default;function c(s,{instancePath:i="",parentData:a,parentDataProperty:u,rootData:l=s,dynamicAnchors:x={}}={}){let e=null,
p=0,_=c.evaluated;if(_.dynamicProps&&(_.props=void 0),_.dynamicItems&&(_.items=void 0),s&&typeof s=="object"&&!Array.isArray(s)){if(s.complex_pdb===void 0){let r={instancePath:i,schemaPath:"#/required",
keyword:"required",params:{missingProperty:"complex_pdb"}};e===null?e=[r]:e.push(r),p++}if(s.ligand_id===void 0){let r={instancePath:i,schemaPath:"#/required",keyword:"required",params:{missingProperty:"\
ligand_id"}};e===null?e=[r]:e.push(r),p++}if(s.radius_angstrom===void 0){let r={instancePath:i,schemaPath:"#/required",keyword:"required",params:{missingProperty:"radius_angstrom"}};e===null?e=[r]:e.push(
r),p++}if(s.output_pdb===void 0){let r={instancePath:i,schemaPath:"#/required",keyword:"required",params:{missingProperty:"output_pdb"}};e===null?e=[r]:e.push(r),p++}for(let r in s)if(!P.call(w.properties,
r)){let t={instancePath:i,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:r}};e===null?e=[t]:e.push(t),p++}if(s.complex_pdb!==void 0){let r=s.complex_pdb;
if(typeof r=="string"){if(d(r)<1){let t={instancePath:i+"/complex_pdb",schemaPath:"#/properties/complex_pdb/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[t]:e.push(t),p++}}else{let t={instancePath:i+
"/complex_pdb",schemaPath:"#/properties/complex_pdb/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),p++}}if(s.product_pdb!==void 0){let r=s.product_pdb;if(typeof r=="string"){if(d(
r)<1){let t={instancePath:i+"/product_pdb",schemaPath:"#/properties/product_pdb/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[t]:e.push(t),p++}}else{let t={instancePath:i+"/product_pdb",
schemaPath:"#/properties/product_pdb/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),p++}}if(s.ligand_id!==void 0){let r=s.ligand_id;if(typeof r=="string"){if(d(r)<1){let t={instancePath:i+
"/ligand_id",schemaPath:"#/properties/ligand_id/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[t]:e.push(t),p++}}else{let t={instancePath:i+"/ligand_id",schemaPath:"#/properties/ligand_i\
d/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),p++}}if(s.radius_angstrom!==void 0){let r=s.radius_angstrom;if(typeof r=="number"&&isFinite(r)){if(r<0||isNaN(r)){let t={instancePath:i+
"/radius_angstrom",schemaPath:"#/properties/radius_angstrom/minimum",keyword:"minimum",params:{comparison:">=",limit:0}};e===null?e=[t]:e.push(t),p++}}else{let t={instancePath:i+"/radius_angstrom",schemaPath:"\
#/properties/radius_angstrom/type",keyword:"type",params:{type:"number"}};e===null?e=[t]:e.push(t),p++}}if(s.output_pdb!==void 0){let r=s.output_pdb;if(typeof r=="string"){if(d(r)<1){let t={instancePath:i+
"/output_pdb",schemaPath:"#/properties/output_pdb/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[t]:e.push(t),p++}}else{let t={instancePath:i+"/output_pdb",schemaPath:"#/properties/outpu\
t_pdb/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),p++}}if(s.product_output_pdb!==void 0){let r=s.product_output_pdb;if(typeof r=="string"){if(d(r)<1){let t={instancePath:i+"/\
product_output_pdb",schemaPath:"#/properties/product_output_pdb/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[t]:e.push(t),p++}}else{let t={instancePath:i+"/product_output_pdb",schemaPath:"\
#/properties/product_output_pdb/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),p++}}if(s.ligand_charge!==void 0){let r=s.ligand_charge;if(typeof r=="string"){if(d(r)<1){let t={instancePath:i+
"/ligand_charge",schemaPath:"#/properties/ligand_charge/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[t]:e.push(t),p++}}else{let t={instancePath:i+"/ligand_charge",schemaPath:"#/propert\
ies/ligand_charge/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),p++}}if(s.extra_args!==void 0){let r=s.extra_args;if(Array.isArray(r)){let t=r.length;for(let o=0;o<t;o++)if(typeof r[o]!=
"string"){let n={instancePath:i+"/extra_args/"+o,schemaPath:"#/properties/extra_args/items/type",keyword:"type",params:{type:"string"}};e===null?e=[n]:e.push(n),p++}}else{let t={instancePath:i+"/extra\
_args",schemaPath:"#/properties/extra_args/type",keyword:"type",params:{type:"array"}};e===null?e=[t]:e.push(t),p++}}if(s.timeout_seconds!==void 0){let r=s.timeout_seconds;if(typeof r=="number"&&isFinite(
r)){if(r<=0||isNaN(r)){let t={instancePath:i+"/timeout_seconds",schemaPath:"#/properties/timeout_seconds/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison:">",limit:0}};e===null?e=[t]:e.
push(t),p++}}else{let t={instancePath:i+"/timeout_seconds",schemaPath:"#/properties/timeout_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[t]:e.push(t),p++}}if(s.wait_seconds!==void 0){
let r=s.wait_seconds;if(typeof r=="number"&&isFinite(r)){if(r<0||isNaN(r)){let t={instancePath:i+"/wait_seconds",schemaPath:"#/properties/wait_seconds/minimum",keyword:"minimum",params:{comparison:">=",
limit:0}};e===null?e=[t]:e.push(t),p++}}else{let t={instancePath:i+"/wait_seconds",schemaPath:"#/properties/wait_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[t]:e.push(t),p++}}if(s.
selected_residues!==void 0){let r=s.selected_residues;if(typeof r=="string"){if(d(r)<1){let t={instancePath:i+"/selected_residues",schemaPath:"#/properties/selected_residues/minLength",keyword:"minLen\
gth",params:{limit:1}};e===null?e=[t]:e.push(t),p++}}else{let t={instancePath:i+"/selected_residues",schemaPath:"#/properties/selected_residues/type",keyword:"type",params:{type:"string"}};e===null?e=
[t]:e.push(t),p++}}if(s.include_waters!==void 0&&typeof s.include_waters!="boolean"){let r={instancePath:i+"/include_waters",schemaPath:"#/properties/include_waters/type",keyword:"type",params:{type:"\
boolean"}};e===null?e=[r]:e.push(r),p++}if(s.exclude_backbone!==void 0&&typeof s.exclude_backbone!="boolean"){let r={instancePath:i+"/exclude_backbone",schemaPath:"#/properties/exclude_backbone/type",
keyword:"type",params:{type:"boolean"}};e===null?e=[r]:e.push(r),p++}if(s.allow!==void 0){let r=s.allow;if(Array.isArray(r)){let t=r.length;for(let o=0;o<t;o++){let n=r[o];if(typeof n!="string"){let m={
instancePath:i+"/allow/"+o,schemaPath:"#/properties/allow/items/type",keyword:"type",params:{type:"string"}};e===null?e=[m]:e.push(m),p++}if(!(n==="several_frames"||n==="missing_hydrogens"||n==="overl\
apping_atoms"||n==="impossible_valence"||n==="no_bonds"||n==="atom_order"||n==="identical_ends"||n==="several_copies"||n==="missing_ligand_charge"||n==="unused_ligand_charge"||n==="protonation_mismatc\
h")){let m={instancePath:i+"/allow/"+o,schemaPath:"#/properties/allow/items/enum",keyword:"enum",params:{allowedValues:w.properties.allow.items.enum}};e===null?e=[m]:e.push(m),p++}}}else{let t={instancePath:i+
"/allow",schemaPath:"#/properties/allow/type",keyword:"type",params:{type:"array"}};e===null?e=[t]:e.push(t),p++}}if(s.product_pdb!==void 0&&s.product_output_pdb===void 0){let r={instancePath:i,schemaPath:"\
#/dependentRequired",keyword:"dependentRequired",params:{property:"product_pdb",missingProperty:"product_output_pdb",depsCount:1,deps:"product_output_pdb"}};e===null?e=[r]:e.push(r),p++}if(s.product_output_pdb!==
void 0&&s.product_pdb===void 0){let r={instancePath:i,schemaPath:"#/dependentRequired",keyword:"dependentRequired",params:{property:"product_output_pdb",missingProperty:"product_pdb",depsCount:1,deps:"\
product_pdb"}};e===null?e=[r]:e.push(r),p++}}else{let r={instancePath:i,schemaPath:"#/type",keyword:"type",params:{type:"object"}};e===null?e=[r]:e.push(r),p++}return c.errors=e,p===0}c.evaluated={props:!0,
dynamicProps:!1,dynamicItems:!1}});return k();})();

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
    },
    "allow": {
      "type": "array",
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
        ],
        "x-validator": true,
        "x-wire": "opaque"
      },
      "description": "Error codes of input checks to waive."
    }
  },
  "required": ["complex_pdb", "ligand_id", "radius_angstrom", "output_pdb"],
  "dependentRequired": {
    "product_pdb": ["product_output_pdb"],
    "product_output_pdb": ["product_pdb"]
  },
  "additionalProperties": false
};
