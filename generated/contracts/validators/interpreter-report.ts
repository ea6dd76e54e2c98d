// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { InterpreterReport } from '../types.js';

"use strict";var compiled=(()=>{var d=(s,i)=>()=>{try{return i||s((i={exports:{}}).exports,i),i.exports}catch(a){throw i=0,a}};var m=d((k,y)=>{y.exports=o;y.exports.default=o;var f={type:"object",properties:{pythonVersion:{type:"string"},sitePackages:{type:"string"},engineVersion:{type:["string","null"]},modules:{type:"array",
items:{type:"string"}}},required:["pythonVersion","sitePackages","engineVersion","modules"],additionalProperties:!1};function o(s,{instancePath:i="",parentData:a,parentDataProperty:c,rootData:h=s,dynamicAnchors:g={}}={}){
let e=null,n=0,p=o.evaluated;if(p.dynamicProps&&(p.props=void 0),p.dynamicItems&&(p.items=void 0),s&&typeof s=="object"&&!Array.isArray(s)){if(s.pythonVersion===void 0){let r={instancePath:i,schemaPath:"\
#/required",keyword:"required",params:{missingProperty:"pythonVersion"}};e===null?e=[r]:e.push(r),n++}if(s.sitePackages===void 0){let r={instancePath:i,schemaPath:"#/required",keyword:"required",params:{
missingProperty:"sitePackages"}};e===null?e=[r]:e.push(r),n++}if(s.engineVersion===void 0){let r={instancePath:i,schemaPath:"#/required",keyword:"required",params:{missingProperty:"engineVersion"}};e===
null?e=[r]:e.push(r),n++}if(s.modules===void 0){let r={instancePath:i,schemaPath:"#/required",keyword:"required",params:{missingProperty:"modules"}};e===null?e=[r]:e.push(r),n++}for(let r in s)if(!(r===
"pythonVersion"||r==="sitePackages"||r==="engineVersion"||r==="modules")){let t={instancePath:i,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:r}};e===null?
e=[t]:e.push(t),n++}if(s.pythonVersion!==void 0&&typeof s.pythonVersion!="string"){let r={instancePath:i+"/pythonVersion",schemaPath:"#/properties/pythonVersion/type",keyword:"type",params:{type:"stri\
ng"}};e===null?e=[r]:e.push(r),n++}if(s.sitePackages!==void 0&&typeof s.sitePackages!="string"){let r={instancePath:i+"/sitePackages",schemaPath:"#/properties/sitePackages/type",keyword:"type",params:{
type:"string"}};e===null?e=[r]:e.push(r),n++}if(s.engineVersion!==void 0){let r=s.engineVersion;if(typeof r!="string"&&r!==null){let t={instancePath:i+"/engineVersion",schemaPath:"#/properties/engineV\
ersion/type",keyword:"type",params:{type:f.properties.engineVersion.type}};e===null?e=[t]:e.push(t),n++}}if(s.modules!==void 0){let r=s.modules;if(Array.isArray(r)){let t=r.length;for(let l=0;l<t;l++)
if(typeof r[l]!="string"){let u={instancePath:i+"/modules/"+l,schemaPath:"#/properties/modules/items/type",keyword:"type",params:{type:"string"}};e===null?e=[u]:e.push(u),n++}}else{let t={instancePath:i+
"/modules",schemaPath:"#/properties/modules/type",keyword:"type",params:{type:"array"}};e===null?e=[t]:e.push(t),n++}}}else{let r={instancePath:i,schemaPath:"#/type",keyword:"type",params:{type:"objec\
t"}};e===null?e=[r]:e.push(r),n++}return o.errors=e,n===0}o.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return m();})();

export const validateInterpreterReport: Validator<InterpreterReport> = compiled;

validateInterpreterReport.schema = {
  "type": "object",
  "description": "A Python interpreter and what is installed in it.",
  "x-validator": true,
  "properties": {
    "pythonVersion": {"type": "string", "description": "Such as 3.12.4."},
    "sitePackages": {"type": "string", "description": "Folder of its installed packages."},
    "engineVersion": {
      "type": ["string", "null"],
      "description": "Version of pdb2reaction, if installed."
    },
    "modules": {
      "type": "array",
      "items": {"type": "string"},
      "description": "Those of the modules asked about that can be imported."
    }
  },
  "required": ["pythonVersion", "sitePackages", "engineVersion", "modules"],
  "additionalProperties": false
};
