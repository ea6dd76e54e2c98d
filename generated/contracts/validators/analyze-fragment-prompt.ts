// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { AnalyzeFragmentPrompt } from '../arguments.js';

"use strict";var compiled=(()=>{var h=(a,r)=>()=>{try{return r||a((r={exports:{}}).exports,r),r.exports}catch(l){throw r=0,l}};var c=h(f=>{"use strict";Object.defineProperty(f,"__esModule",{value:!0});function m(a){let r=a.length,l=0,s=0,o;for(;s<r;)l++,o=a.charCodeAt(s++),o>=55296&&o<=56319&&s<r&&(o=a.charCodeAt(s),(o&64512)===
56320&&s++);return l}f.default=m;m.code='require("ajv/dist/runtime/ucs2length").default'});var g=h((k,d)=>{d.exports=p;d.exports.default=p;var y=c().default;function p(a,{instancePath:r="",parentData:l,parentDataProperty:s,rootData:o=a,dynamicAnchors:P={}}={}){let e=null,i=0,u=p.evaluated;if(u.
dynamicProps&&(u.props=void 0),u.dynamicItems&&(u.items=void 0),a&&typeof a=="object"&&!Array.isArray(a)){if(a.annotation===void 0){let t={instancePath:r,schemaPath:"#/required",keyword:"required",params:{
missingProperty:"annotation"}};e===null?e=[t]:e.push(t),i++}if(a.analyte===void 0){let t={instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:"analyte"}};e===null?e=[t]:e.
push(t),i++}for(let t in a)if(!(t==="annotation"||t==="analyte")){let n={instancePath:r,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:t}};e===null?e=[n]:
e.push(n),i++}if(a.annotation!==void 0){let t=a.annotation;if(typeof t=="string"){if(y(t)>16384){let n={instancePath:r+"/annotation",schemaPath:"#/properties/annotation/maxLength",keyword:"maxLength",
params:{limit:16384}};e===null?e=[n]:e.push(n),i++}if(y(t)<1){let n={instancePath:r+"/annotation",schemaPath:"#/properties/annotation/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[n]:e.
push(n),i++}}else{let n={instancePath:r+"/annotation",schemaPath:"#/properties/annotation/type",keyword:"type",params:{type:"string"}};e===null?e=[n]:e.push(n),i++}}if(a.analyte!==void 0){let t=a.analyte;
if(typeof t=="string"){if(y(t)>16384){let n={instancePath:r+"/analyte",schemaPath:"#/properties/analyte/maxLength",keyword:"maxLength",params:{limit:16384}};e===null?e=[n]:e.push(n),i++}if(y(t)<1){let n={
instancePath:r+"/analyte",schemaPath:"#/properties/analyte/minLength",keyword:"minLength",params:{limit:1}};e===null?e=[n]:e.push(n),i++}}else{let n={instancePath:r+"/analyte",schemaPath:"#/properties\
/analyte/type",keyword:"type",params:{type:"string"}};e===null?e=[n]:e.push(n),i++}}}else{let t={instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}};e===null?e=[t]:e.push(t),i++}
return p.errors=e,i===0}p.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return g();})();

export const validateAnalyzeFragmentPrompt: Validator<AnalyzeFragmentPrompt> = compiled;

validateAnalyzeFragmentPrompt.schema = {
  "title": "Analyze a fragment",
  "description": "Work out one fragment ion of a peptide with the tools.",
  "type": "object",
  "properties": {
    "annotation": {
      "description": "An mzPAF label.",
      "type": "string",
      "minLength": 1,
      "maxLength": 16384
    },
    "analyte": {
      "description": "The peptide, in ProForma.",
      "type": "string",
      "minLength": 1,
      "maxLength": 16384
    }
  },
  "required": ["annotation", "analyte"],
  "additionalProperties": false
};
