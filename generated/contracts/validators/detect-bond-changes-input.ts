// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { DetectBondChangesInput } from '../arguments.js';

"use strict";var compiled=(()=>{var _=(i,s)=>()=>{try{return s||i((s={exports:{}}).exports,s),s.exports}catch(d){throw s=0,d}};var g=_(y=>{"use strict";Object.defineProperty(y,"__esModule",{value:!0});function h(i){let s=i.length,d=0,p=0,l;for(;p<s;)d++,l=i.charCodeAt(p++),l>=55296&&l<=56319&&p<s&&(l=i.charCodeAt(p),(l&64512)===
56320&&p++);return d}y.default=h;h.code='require("ajv/dist/runtime/ucs2length").default'});var P=_((A,f)=>{f.exports=c;f.exports.default=c;var b={type:"object",properties:{reactant_pdb:{type:"string",minLength:1},product_pdb:{type:"string",minLength:1},extra_args:{type:"array",items:{type:"\
string"}},timeout_seconds:{type:"number",exclusiveMinimum:0},wait_seconds:{type:"number",minimum:0},allow:{type:"array",items:{type:"string",enum:["several_frames","missing_hydrogens","overlapping_ato\
ms","impossible_valence","no_bonds","atom_order","identical_ends","several_copies","missing_ligand_charge","unused_ligand_charge","protonation_mismatch"]}}},required:["reactant_pdb","product_pdb"],additionalProperties:!1},
w=g().default;function c(i,{instancePath:s="",parentData:d,parentDataProperty:p,rootData:l=i,dynamicAnchors:v={}}={}){let e=null,n=0,m=c.evaluated;if(m.dynamicProps&&(m.props=void 0),m.dynamicItems&&(m.
items=void 0),i&&typeof i=="object"&&!Array.isArray(i)){if(i.reactant_pdb===void 0){let r={instancePath:s,schemaPath:"#/required",keyword:"required",params:{missingProperty:"reactant_pdb"}};e===null?e=
[r]:e.push(r),n++}if(i.product_pdb===void 0){let r={instancePath:s,schemaPath:"#/required",keyword:"required",params:{missingProperty:"product_pdb"}};e===null?e=[r]:e.push(r),n++}for(let r in i)if(!(r===
"reactant_pdb"||r==="product_pdb"||r==="extra_args"||r==="timeout_seconds"||r==="wait_seconds"||r==="allow")){let t={instancePath:s,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{
additionalProperty:r}};e===null?e=[t]:e.push(t),n++}if(i.reactant_pdb!==void 0){let r=i.reactant_pdb;if(typeof r=="string"){if(w(r)<1){let t={instancePath:s+"/reactant_pdb",schemaPath:"#/properties/re\
actant_pdb/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[t]:e.push(t),n++}}else{let t={instancePath:s+"/reactant_pdb",schemaPath:"#/properties/reactant_pdb/type",keyword:"type",params:{
type:"string"}};e===null?e=[t]:e.push(t),n++}}if(i.product_pdb!==void 0){let r=i.product_pdb;if(typeof r=="string"){if(w(r)<1){let t={instancePath:s+"/product_pdb",schemaPath:"#/properties/product_pdb\
/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[t]:e.push(t),n++}}else{let t={instancePath:s+"/product_pdb",schemaPath:"#/properties/product_pdb/type",keyword:"type",params:{type:"string"}};
e===null?e=[t]:e.push(t),n++}}if(i.extra_args!==void 0){let r=i.extra_args;if(Array.isArray(r)){let t=r.length;for(let o=0;o<t;o++)if(typeof r[o]!="string"){let a={instancePath:s+"/extra_args/"+o,schemaPath:"\
#/properties/extra_args/items/type",keyword:"type",params:{type:"string"}};e===null?e=[a]:e.push(a),n++}}else{let t={instancePath:s+"/extra_args",schemaPath:"#/properties/extra_args/type",keyword:"typ\
e",params:{type:"array"}};e===null?e=[t]:e.push(t),n++}}if(i.timeout_seconds!==void 0){let r=i.timeout_seconds;if(typeof r=="number"&&isFinite(r)){if(r<=0||isNaN(r)){let t={instancePath:s+"/timeout_se\
conds",schemaPath:"#/properties/timeout_seconds/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison:">",limit:0}};e===null?e=[t]:e.push(t),n++}}else{let t={instancePath:s+"/timeout_seconds",
schemaPath:"#/properties/timeout_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[t]:e.push(t),n++}}if(i.wait_seconds!==void 0){let r=i.wait_seconds;if(typeof r=="number"&&isFinite(r)){
if(r<0||isNaN(r)){let t={instancePath:s+"/wait_seconds",schemaPath:"#/properties/wait_seconds/minimum",keyword:"minimum",params:{comparison:">=",limit:0}};e===null?e=[t]:e.push(t),n++}}else{let t={instancePath:s+
"/wait_seconds",schemaPath:"#/properties/wait_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[t]:e.push(t),n++}}if(i.allow!==void 0){let r=i.allow;if(Array.isArray(r)){let t=r.length;
for(let o=0;o<t;o++){let a=r[o];if(typeof a!="string"){let u={instancePath:s+"/allow/"+o,schemaPath:"#/properties/allow/items/type",keyword:"type",params:{type:"string"}};e===null?e=[u]:e.push(u),n++}
if(!(a==="several_frames"||a==="missing_hydrogens"||a==="overlapping_atoms"||a==="impossible_valence"||a==="no_bonds"||a==="atom_order"||a==="identical_ends"||a==="several_copies"||a==="missing_ligand\
_charge"||a==="unused_ligand_charge"||a==="protonation_mismatch")){let u={instancePath:s+"/allow/"+o,schemaPath:"#/properties/allow/items/enum",keyword:"enum",params:{allowedValues:b.properties.allow.
items.enum}};e===null?e=[u]:e.push(u),n++}}}else{let t={instancePath:s+"/allow",schemaPath:"#/properties/allow/type",keyword:"type",params:{type:"array"}};e===null?e=[t]:e.push(t),n++}}}else{let r={instancePath:s,
schemaPath:"#/type",keyword:"type",params:{type:"object"}};e===null?e=[r]:e.push(r),n++}return c.errors=e,n===0}c.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return P();})();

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
  "required": ["reactant_pdb", "product_pdb"],
  "additionalProperties": false
};
