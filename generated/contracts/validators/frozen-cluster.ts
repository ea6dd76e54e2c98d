// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { FrozenCluster } from '../types.js';

"use strict";var compiled=(()=>{var f=(o,i)=>()=>{try{return i||o((i={exports:{}}).exports,i),i.exports}catch(d){throw i=0,d}};var m=f((w,c)=>{c.exports=l;c.exports.default=l;function l(o,{instancePath:i="",parentData:d,parentDataProperty:h,rootData:P=o,dynamicAnchors:b={}}={}){let e=null,t=0,y=l.evaluated;if(y.dynamicProps&&
(y.props=void 0),y.dynamicItems&&(y.items=void 0),o&&typeof o=="object"&&!Array.isArray(o)){if(o.source===void 0){let s={instancePath:i,schemaPath:"#/required",keyword:"required",params:{missingProperty:"\
source"}};e===null?e=[s]:e.push(s),t++}if(o.reference===void 0){let s={instancePath:i,schemaPath:"#/required",keyword:"required",params:{missingProperty:"reference"}};e===null?e=[s]:e.push(s),t++}if(o.
listed===void 0){let s={instancePath:i,schemaPath:"#/required",keyword:"required",params:{missingProperty:"listed"}};e===null?e=[s]:e.push(s),t++}if(o.anchors===void 0){let s={instancePath:i,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:"anchors"}};e===null?e=[s]:e.push(s),t++}for(let s in o)if(!(s==="source"||s==="reference"||s==="listed"||s==="anchors")){let u={instancePath:i,schemaPath:"\
#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:s}};e===null?e=[u]:e.push(u),t++}if(o.source!==void 0&&typeof o.source!="string"){let s={instancePath:i+"/source",schemaPath:"\
#/properties/source/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),t++}if(o.reference!==void 0&&typeof o.reference!="string"){let s={instancePath:i+"/reference",schemaPath:"#/pr\
operties/reference/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),t++}if(o.listed!==void 0){let s=o.listed;if(Array.isArray(s)){let u=s.length;for(let p=0;p<u;p++){let n=s[p];if(!(typeof n==
"number"&&!(n%1)&&!isNaN(n)&&isFinite(n))){let r={instancePath:i+"/listed/"+p,schemaPath:"#/properties/listed/items/type",keyword:"type",params:{type:"integer"}};e===null?e=[r]:e.push(r),t++}}}else{let u={
instancePath:i+"/listed",schemaPath:"#/properties/listed/type",keyword:"type",params:{type:"array"}};e===null?e=[u]:e.push(u),t++}}if(o.anchors!==void 0){let s=o.anchors;if(Array.isArray(s)){let u=s.length;
for(let p=0;p<u;p++){let n=s[p];if(n&&typeof n=="object"&&!Array.isArray(n)){if(n.number===void 0){let r={instancePath:i+"/anchors/"+p,schemaPath:"#/properties/anchors/items/required",keyword:"require\
d",params:{missingProperty:"number"}};e===null?e=[r]:e.push(r),t++}if(n.x===void 0){let r={instancePath:i+"/anchors/"+p,schemaPath:"#/properties/anchors/items/required",keyword:"required",params:{missingProperty:"\
x"}};e===null?e=[r]:e.push(r),t++}if(n.y===void 0){let r={instancePath:i+"/anchors/"+p,schemaPath:"#/properties/anchors/items/required",keyword:"required",params:{missingProperty:"y"}};e===null?e=[r]:
e.push(r),t++}if(n.z===void 0){let r={instancePath:i+"/anchors/"+p,schemaPath:"#/properties/anchors/items/required",keyword:"required",params:{missingProperty:"z"}};e===null?e=[r]:e.push(r),t++}for(let r in n)
if(!(r==="number"||r==="x"||r==="y"||r==="z")){let a={instancePath:i+"/anchors/"+p,schemaPath:"#/properties/anchors/items/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:r}};
e===null?e=[a]:e.push(a),t++}if(n.number!==void 0){let r=n.number;if(!(typeof r=="number"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let a={instancePath:i+"/anchors/"+p+"/number",schemaPath:"#/properties/ancho\
rs/items/properties/number/type",keyword:"type",params:{type:"integer"}};e===null?e=[a]:e.push(a),t++}}if(n.x!==void 0){let r=n.x;if(!(typeof r=="number"&&isFinite(r))){let a={instancePath:i+"/anchors\
/"+p+"/x",schemaPath:"#/properties/anchors/items/properties/x/type",keyword:"type",params:{type:"number"}};e===null?e=[a]:e.push(a),t++}}if(n.y!==void 0){let r=n.y;if(!(typeof r=="number"&&isFinite(r))){
let a={instancePath:i+"/anchors/"+p+"/y",schemaPath:"#/properties/anchors/items/properties/y/type",keyword:"type",params:{type:"number"}};e===null?e=[a]:e.push(a),t++}}if(n.z!==void 0){let r=n.z;if(!(typeof r==
"number"&&isFinite(r))){let a={instancePath:i+"/anchors/"+p+"/z",schemaPath:"#/properties/anchors/items/properties/z/type",keyword:"type",params:{type:"number"}};e===null?e=[a]:e.push(a),t++}}}else{let r={
instancePath:i+"/anchors/"+p,schemaPath:"#/properties/anchors/items/type",keyword:"type",params:{type:"object"}};e===null?e=[r]:e.push(r),t++}}}else{let u={instancePath:i+"/anchors",schemaPath:"#/prop\
erties/anchors/type",keyword:"type",params:{type:"array"}};e===null?e=[u]:e.push(u),t++}}}else{let s={instancePath:i,schemaPath:"#/type",keyword:"type",params:{type:"object"}};e===null?e=[s]:e.push(s),
t++}return l.errors=e,t===0}l.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return m();})();

export const validateFrozenCluster: Validator<FrozenCluster> = compiled;

validateFrozenCluster.schema = {
  "description": "The atoms that runs on a PDB structure held still.",
  "x-validator": true,
  "type": "object",
  "properties": {
    "source": {"type": "string", "description": "The file that the user gave."},
    "reference": {"type": "string", "description": "Name of its copy, beside this record."},
    "listed": {
      "type": "array",
      "items": {"type": "integer"},
      "description": "The atoms of freeze_atoms, from 1."
    },
    "anchors": {
      "type": "array",
      "items": {
        "description": "An atom and where it is held, in ångström.",
        "type": "object",
        "properties": {
          "number": {"type": "integer", "description": "From 1."},
          "x": {"type": "number", "description": "First coordinate."},
          "y": {"type": "number", "description": "Second coordinate."},
          "z": {"type": "number", "description": "Third coordinate."}
        },
        "required": ["number", "x", "y", "z"],
        "additionalProperties": false
      },
      "description": "Those and the parents of link hydrogens."
    }
  },
  "required": ["source", "reference", "listed", "anchors"],
  "additionalProperties": false
};
