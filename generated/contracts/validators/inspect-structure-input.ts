// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { InspectStructureInput } from '../arguments.js';

"use strict";var compiled=(()=>{var x=(n,r)=>()=>{try{return r||n((r={exports:{}}).exports,r),r.exports}catch(m){throw r=0,m}};var v=x(k=>{"use strict";Object.defineProperty(k,"__esModule",{value:!0});function L(n){let r=n.length,m=0,d=0,o;for(;d<r;)m++,o=n.charCodeAt(d++),o>=55296&&o<=56319&&d<r&&(o=n.charCodeAt(d),(o&64512)===
56320&&d++);return m}k.default=L;L.code='require("ajv/dist/runtime/ucs2length").default'});var O=x((D,w)=>{w.exports=f;w.exports.default=f;var _=v().default;function f(n,{instancePath:r="",parentData:m,parentDataProperty:d,rootData:o=n,dynamicAnchors:j={}}={}){let e=null,i=0,y=f.evaluated;if(y.
dynamicProps&&(y.props=void 0),y.dynamicItems&&(y.items=void 0),n&&typeof n=="object"&&!Array.isArray(n)){if(n.input_pdb===void 0){let s={instancePath:r,schemaPath:"#/required",keyword:"required",params:{
missingProperty:"input_pdb"}};e===null?e=[s]:e.push(s),i++}for(let s in n)if(!(s==="input_pdb"||s==="product_pdb"||s==="distances"||s==="ligand_id"||s==="radius_angstrom"||s==="ligand_charge")){let t={
instancePath:r,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:s}};e===null?e=[t]:e.push(t),i++}if(n.input_pdb!==void 0){let s=n.input_pdb;if(typeof s=="s\
tring"){if(_(s)<1){let t={instancePath:r+"/input_pdb",schemaPath:"#/properties/input_pdb/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[t]:e.push(t),i++}}else{let t={instancePath:r+"/inp\
ut_pdb",schemaPath:"#/properties/input_pdb/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),i++}}if(n.product_pdb!==void 0){let s=n.product_pdb;if(typeof s=="string"){if(_(s)<1){let t={
instancePath:r+"/product_pdb",schemaPath:"#/properties/product_pdb/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[t]:e.push(t),i++}}else{let t={instancePath:r+"/product_pdb",schemaPath:"\
#/properties/product_pdb/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),i++}}if(n.distances!==void 0){let s=n.distances;if(Array.isArray(s)){if(s.length>30){let a={instancePath:r+
"/distances",schemaPath:"#/properties/distances/maxItems",keyword:"maxItems",params:{limit:30}};e===null?e=[a]:e.push(a),i++}let t=s.length;for(let a=0;a<t;a++){let u=s[a];if(Array.isArray(u)){if(u.length>
2){let p={instancePath:r+"/distances/"+a,schemaPath:"#/properties/distances/items/maxItems",keyword:"maxItems",params:{limit:2}};e===null?e=[p]:e.push(p),i++}if(u.length<2){let p={instancePath:r+"/dis\
tances/"+a,schemaPath:"#/properties/distances/items/minItems",keyword:"minItems",params:{limit:2}};e===null?e=[p]:e.push(p),i++}let g=u.length;for(let p=0;p<g;p++){let c=u[p],P=i,h=!1,I=i;if(!(typeof c==
"number"&&!(c%1)&&!isNaN(c)&&isFinite(c))){let l={instancePath:r+"/distances/"+a+"/"+p,schemaPath:"#/properties/distances/items/items/anyOf/0/type",keyword:"type",params:{type:"integer"}};e===null?e=[
l]:e.push(l),i++}var b=I===i;h=h||b;let A=i;if(typeof c!="string"){let l={instancePath:r+"/distances/"+a+"/"+p,schemaPath:"#/properties/distances/items/items/anyOf/1/type",keyword:"type",params:{type:"\
string"}};e===null?e=[l]:e.push(l),i++}var b=A===i;if(h=h||b,h)i=P,e!==null&&(P?e.length=P:e=null);else{let l={instancePath:r+"/distances/"+a+"/"+p,schemaPath:"#/properties/distances/items/items/anyOf",
keyword:"anyOf",params:{}};e===null?e=[l]:e.push(l),i++}}}else{let g={instancePath:r+"/distances/"+a,schemaPath:"#/properties/distances/items/type",keyword:"type",params:{type:"array"}};e===null?e=[g]:
e.push(g),i++}}}else{let t={instancePath:r+"/distances",schemaPath:"#/properties/distances/type",keyword:"type",params:{type:"array"}};e===null?e=[t]:e.push(t),i++}}if(n.ligand_id!==void 0){let s=n.ligand_id;
if(typeof s=="string"){if(_(s)<1){let t={instancePath:r+"/ligand_id",schemaPath:"#/properties/ligand_id/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[t]:e.push(t),i++}}else{let t={instancePath:r+
"/ligand_id",schemaPath:"#/properties/ligand_id/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),i++}}if(n.radius_angstrom!==void 0){let s=n.radius_angstrom;if(typeof s=="number"&&
isFinite(s)){if(s<0||isNaN(s)){let t={instancePath:r+"/radius_angstrom",schemaPath:"#/properties/radius_angstrom/minimum",keyword:"minimum",params:{comparison:">=",limit:0}};e===null?e=[t]:e.push(t),i++}}else{
let t={instancePath:r+"/radius_angstrom",schemaPath:"#/properties/radius_angstrom/type",keyword:"type",params:{type:"number"}};e===null?e=[t]:e.push(t),i++}}if(n.ligand_charge!==void 0){let s=n.ligand_charge;
if(typeof s=="string"){if(_(s)<1){let t={instancePath:r+"/ligand_charge",schemaPath:"#/properties/ligand_charge/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[t]:e.push(t),i++}}else{let t={
instancePath:r+"/ligand_charge",schemaPath:"#/properties/ligand_charge/type",keyword:"type",params:{type:"string"}};e===null?e=[t]:e.push(t),i++}}}else{let s={instancePath:r,schemaPath:"#/type",keyword:"\
type",params:{type:"object"}};e===null?e=[s]:e.push(s),i++}return f.errors=e,i===0}f.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return O();})();

export const validateInspectStructureInput: Validator<InspectStructureInput> = compiled;

validateInspectStructureInput.schema = {
  "type": "object",
  "properties": {
    "input_pdb": {
      "type": "string",
      "description": "The structure: PDB, mmCIF, XYZ or GJF, gzipped or not; 64 MiB at most.",
      "minLength": 1,
      "x-path": "input"
    },
    "product_pdb": {
      "type": "string",
      "description": "A second structure with the same atoms in the same order, to compare.",
      "minLength": 1,
      "x-path": "input"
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
};
