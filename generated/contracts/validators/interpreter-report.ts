// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { InterpreterReport } from '../types.js';

"use strict";var compiled=(()=>{var d=(s,i)=>()=>{try{return i||s((i={exports:{}}).exports,i),i.exports}catch(u){throw i=0,u}};var m=d((k,y)=>{y.exports=a;y.exports.default=a;var f={type:"object",properties:{pythonVersion:{type:"string"},sitePackages:{type:"array",items:{type:"string"}},engineVersion:{type:["string","null"]},
modules:{type:"array",items:{type:"string"}}},required:["pythonVersion","sitePackages","engineVersion","modules"],additionalProperties:!1};function a(s,{instancePath:i="",parentData:u,parentDataProperty:c,
rootData:h=s,dynamicAnchors:g={}}={}){let e=null,n=0,l=a.evaluated;if(l.dynamicProps&&(l.props=void 0),l.dynamicItems&&(l.items=void 0),s&&typeof s=="object"&&!Array.isArray(s)){if(s.pythonVersion===void 0){
let r={instancePath:i,schemaPath:"#/required",keyword:"required",params:{missingProperty:"pythonVersion"}};e===null?e=[r]:e.push(r),n++}if(s.sitePackages===void 0){let r={instancePath:i,schemaPath:"#/\
required",keyword:"required",params:{missingProperty:"sitePackages"}};e===null?e=[r]:e.push(r),n++}if(s.engineVersion===void 0){let r={instancePath:i,schemaPath:"#/required",keyword:"required",params:{
missingProperty:"engineVersion"}};e===null?e=[r]:e.push(r),n++}if(s.modules===void 0){let r={instancePath:i,schemaPath:"#/required",keyword:"required",params:{missingProperty:"modules"}};e===null?e=[r]:
e.push(r),n++}for(let r in s)if(!(r==="pythonVersion"||r==="sitePackages"||r==="engineVersion"||r==="modules")){let t={instancePath:i,schemaPath:"#/additionalProperties",keyword:"additionalProperties",
params:{additionalProperty:r}};e===null?e=[t]:e.push(t),n++}if(s.pythonVersion!==void 0&&typeof s.pythonVersion!="string"){let r={instancePath:i+"/pythonVersion",schemaPath:"#/properties/pythonVersion\
/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(r),n++}if(s.sitePackages!==void 0){let r=s.sitePackages;if(Array.isArray(r)){let t=r.length;for(let o=0;o<t;o++)if(typeof r[o]!="str\
ing"){let p={instancePath:i+"/sitePackages/"+o,schemaPath:"#/properties/sitePackages/items/type",keyword:"type",params:{type:"string"}};e===null?e=[p]:e.push(p),n++}}else{let t={instancePath:i+"/siteP\
ackages",schemaPath:"#/properties/sitePackages/type",keyword:"type",params:{type:"array"}};e===null?e=[t]:e.push(t),n++}}if(s.engineVersion!==void 0){let r=s.engineVersion;if(typeof r!="string"&&r!==null){
let t={instancePath:i+"/engineVersion",schemaPath:"#/properties/engineVersion/type",keyword:"type",params:{type:f.properties.engineVersion.type}};e===null?e=[t]:e.push(t),n++}}if(s.modules!==void 0){let r=s.
modules;if(Array.isArray(r)){let t=r.length;for(let o=0;o<t;o++)if(typeof r[o]!="string"){let p={instancePath:i+"/modules/"+o,schemaPath:"#/properties/modules/items/type",keyword:"type",params:{type:"\
string"}};e===null?e=[p]:e.push(p),n++}}else{let t={instancePath:i+"/modules",schemaPath:"#/properties/modules/type",keyword:"type",params:{type:"array"}};e===null?e=[t]:e.push(t),n++}}}else{let r={instancePath:i,
schemaPath:"#/type",keyword:"type",params:{type:"object"}};e===null?e=[r]:e.push(r),n++}return a.errors=e,n===0}a.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return m();})();

export const validateInterpreterReport: Validator<InterpreterReport> = compiled;

validateInterpreterReport.schema = {
  "type": "object",
  "description": "A Python interpreter and what is installed in it.",
  "x-validator": true,
  "properties": {
    "pythonVersion": {"type": "string", "description": "Such as 3.12.4."},
    "sitePackages": {
      "type": "array",
      "items": {"type": "string"},
      "description": "Folders into which pip installs."
    },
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
