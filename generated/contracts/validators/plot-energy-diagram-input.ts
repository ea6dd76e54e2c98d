// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { PlotEnergyDiagramInput } from '../arguments.js';

"use strict";var compiled=(()=>{var x=(n,i)=>()=>{try{return i||n((i={exports:{}}).exports,i),i.exports}catch(m){throw i=0,m}};var O=x(P=>{"use strict";Object.defineProperty(P,"__esModule",{value:!0});function v(n){let i=n.length,m=0,o=0,u;for(;o<i;)m++,u=n.charCodeAt(o++),u>=55296&&u<=56319&&o<i&&(u=n.charCodeAt(o),(u&64512)===
56320&&o++);return m}P.default=v;v.code='require("ajv/dist/runtime/ucs2length").default'});var q=x((D,b)=>{b.exports=h;b.exports.default=h;var L={type:"object",properties:{energies:{anyOf:[{type:"array",items:{type:"number"}},{type:"string",maxLength:2e4}]},labels:{anyOf:[{type:"array",items:{
type:"string"}},{type:"string",maxLength:2e4}]},unit:{type:"string",enum:["kcal/mol","kJ/mol","eV","hartree"]},y_label:{type:"string",maxLength:200},output_png:{type:"string",minLength:1},title:{type:"\
string",maxLength:300},extra_args:{type:"array",items:{type:"string"}},wait_seconds:{type:"number",minimum:0},timeout_seconds:{type:"number",exclusiveMinimum:0}},required:["energies","output_png"],additionalProperties:!1},
A=Object.prototype.hasOwnProperty,c=O().default;function h(n,{instancePath:i="",parentData:m,parentDataProperty:o,rootData:u=n,dynamicAnchors:j={}}={}){let e=null,s=0,d=h.evaluated;if(d.dynamicProps&&
(d.props=void 0),d.dynamicItems&&(d.items=void 0),n&&typeof n=="object"&&!Array.isArray(n)){if(n.energies===void 0){let t={instancePath:i,schemaPath:"#/required",keyword:"required",params:{missingProperty:"\
energies"}};e===null?e=[t]:e.push(t),s++}if(n.output_png===void 0){let t={instancePath:i,schemaPath:"#/required",keyword:"required",params:{missingProperty:"output_png"}};e===null?e=[t]:e.push(t),s++}
for(let t in n)if(!A.call(L.properties,t)){let r={instancePath:i,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:t}};e===null?e=[r]:e.push(r),s++}if(n.energies!==
void 0){let t=n.energies,r=s,a=!1,y=s;if(Array.isArray(t)){let l=t.length;for(let p=0;p<l;p++){let f=t[p];if(!(typeof f=="number"&&isFinite(f))){let k={instancePath:i+"/energies/"+p,schemaPath:"#/prop\
erties/energies/anyOf/0/items/type",keyword:"type",params:{type:"number"}};e===null?e=[k]:e.push(k),s++}}}else{let l={instancePath:i+"/energies",schemaPath:"#/properties/energies/anyOf/0/type",keyword:"\
type",params:{type:"array"}};e===null?e=[l]:e.push(l),s++}var g=y===s;a=a||g;let w=s;if(typeof t=="string"){if(c(t)>2e4){let l={instancePath:i+"/energies",schemaPath:"#/properties/energies/anyOf/1/max\
Length",keyword:"maxLength",params:{limit:2e4}};e===null?e=[l]:e.push(l),s++}}else{let l={instancePath:i+"/energies",schemaPath:"#/properties/energies/anyOf/1/type",keyword:"type",params:{type:"string"}};
e===null?e=[l]:e.push(l),s++}var g=w===s;if(a=a||g,a)s=r,e!==null&&(r?e.length=r:e=null);else{let l={instancePath:i+"/energies",schemaPath:"#/properties/energies/anyOf",keyword:"anyOf",params:{}};e===
null?e=[l]:e.push(l),s++}}if(n.labels!==void 0){let t=n.labels,r=s,a=!1,y=s;if(Array.isArray(t)){let l=t.length;for(let p=0;p<l;p++)if(typeof t[p]!="string"){let f={instancePath:i+"/labels/"+p,schemaPath:"\
#/properties/labels/anyOf/0/items/type",keyword:"type",params:{type:"string"}};e===null?e=[f]:e.push(f),s++}}else{let l={instancePath:i+"/labels",schemaPath:"#/properties/labels/anyOf/0/type",keyword:"\
type",params:{type:"array"}};e===null?e=[l]:e.push(l),s++}var _=y===s;a=a||_;let w=s;if(typeof t=="string"){if(c(t)>2e4){let l={instancePath:i+"/labels",schemaPath:"#/properties/labels/anyOf/1/maxLeng\
th",keyword:"maxLength",params:{limit:2e4}};e===null?e=[l]:e.push(l),s++}}else{let l={instancePath:i+"/labels",schemaPath:"#/properties/labels/anyOf/1/type",keyword:"type",params:{type:"string"}};e===
null?e=[l]:e.push(l),s++}var _=w===s;if(a=a||_,a)s=r,e!==null&&(r?e.length=r:e=null);else{let l={instancePath:i+"/labels",schemaPath:"#/properties/labels/anyOf",keyword:"anyOf",params:{}};e===null?e=[
l]:e.push(l),s++}}if(n.unit!==void 0){let t=n.unit;if(typeof t!="string"){let r={instancePath:i+"/unit",schemaPath:"#/properties/unit/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(
r),s++}if(!(t==="kcal/mol"||t==="kJ/mol"||t==="eV"||t==="hartree")){let r={instancePath:i+"/unit",schemaPath:"#/properties/unit/enum",keyword:"enum",params:{allowedValues:L.properties.unit.enum}};e===
null?e=[r]:e.push(r),s++}}if(n.y_label!==void 0){let t=n.y_label;if(typeof t=="string"){if(c(t)>200){let r={instancePath:i+"/y_label",schemaPath:"#/properties/y_label/maxLength",keyword:"maxLength",params:{
limit:200}};e===null?e=[r]:e.push(r),s++}}else{let r={instancePath:i+"/y_label",schemaPath:"#/properties/y_label/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),s++}}if(n.output_png!==
void 0){let t=n.output_png;if(typeof t=="string"){if(c(t)<1){let r={instancePath:i+"/output_png",schemaPath:"#/properties/output_png/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[r]:e.push(
r),s++}}else{let r={instancePath:i+"/output_png",schemaPath:"#/properties/output_png/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),s++}}if(n.title!==void 0){let t=n.title;if(typeof t==
"string"){if(c(t)>300){let r={instancePath:i+"/title",schemaPath:"#/properties/title/maxLength",keyword:"maxLength",params:{limit:300}};e===null?e=[r]:e.push(r),s++}}else{let r={instancePath:i+"/title",
schemaPath:"#/properties/title/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),s++}}if(n.extra_args!==void 0){let t=n.extra_args;if(Array.isArray(t)){let r=t.length;for(let a=0;a<
r;a++)if(typeof t[a]!="string"){let y={instancePath:i+"/extra_args/"+a,schemaPath:"#/properties/extra_args/items/type",keyword:"type",params:{type:"string"}};e===null?e=[y]:e.push(y),s++}}else{let r={
instancePath:i+"/extra_args",schemaPath:"#/properties/extra_args/type",keyword:"type",params:{type:"array"}};e===null?e=[r]:e.push(r),s++}}if(n.wait_seconds!==void 0){let t=n.wait_seconds;if(typeof t==
"number"&&isFinite(t)){if(t<0||isNaN(t)){let r={instancePath:i+"/wait_seconds",schemaPath:"#/properties/wait_seconds/minimum",keyword:"minimum",params:{comparison:">=",limit:0}};e===null?e=[r]:e.push(
r),s++}}else{let r={instancePath:i+"/wait_seconds",schemaPath:"#/properties/wait_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[r]:e.push(r),s++}}if(n.timeout_seconds!==void 0){let t=n.
timeout_seconds;if(typeof t=="number"&&isFinite(t)){if(t<=0||isNaN(t)){let r={instancePath:i+"/timeout_seconds",schemaPath:"#/properties/timeout_seconds/exclusiveMinimum",keyword:"exclusiveMinimum",params:{
comparison:">",limit:0}};e===null?e=[r]:e.push(r),s++}}else{let r={instancePath:i+"/timeout_seconds",schemaPath:"#/properties/timeout_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[r]:
e.push(r),s++}}}else{let t={instancePath:i,schemaPath:"#/type",keyword:"type",params:{type:"object"}};e===null?e=[t]:e.push(t),s++}return h.errors=e,s===0}h.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return q();})();

export const validatePlotEnergyDiagramInput: Validator<PlotEnergyDiagramInput> = compiled;

validatePlotEnergyDiagramInput.schema = {
  "description": "What both plot tools take.",
  "type": "object",
  "properties": {
    "energies": {
      "anyOf": [
        {"type": "array", "items": {"type": "number"}},
        {"type": "string", "maxLength": 20000}
      ],
      "description": "One energy a state, 200 at most: a list, or text such as \"[0, 12.5, 4.3]\".",
      "x-flag": ["-i", "--input"]
    },
    "labels": {
      "anyOf": [
        {"type": "array", "items": {"type": "string"}},
        {"type": "string", "maxLength": 20000}
      ],
      "description": "One name a state, such as [\"R\", \"TS‡\", \"P\"], each of 200 characters at most. Default: S1, S2, …",
      "x-flag": ["--label-x"]
    },
    "unit": {
      "type": "string",
      "enum": ["kcal/mol", "kJ/mol", "eV", "hartree"],
      "description": "The unit that the energies are in, for the axis. Default: kcal/mol."
    },
    "y_label": {
      "type": "string",
      "maxLength": 200,
      "description": "The axis label, such as \"ΔG\"; unit, if given, is added to it. Default: ΔE and the unit.",
      "x-flag": ["--label-y"]
    },
    "output_png": {
      "type": "string",
      "minLength": 1,
      "description": "File to write, replacing any there. Its extension picks the format: .png, .jpg, .svg, .pdf, .html or .csv.",
      "x-path": "output",
      "x-flag": ["-o", "--output", "--out"]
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
};
