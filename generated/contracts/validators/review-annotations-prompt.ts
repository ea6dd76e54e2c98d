// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { ReviewAnnotationsPrompt } from '../arguments.js';

"use strict";var compiled=(()=>{var f=(s,r)=>()=>{try{return r||s((r={exports:{}}).exports,r),r.exports}catch(d){throw r=0,d}};var m=f(p=>{"use strict";Object.defineProperty(p,"__esModule",{value:!0});function h(s){let r=s.length,d=0,i=0,a;for(;i<r;)d++,a=s.charCodeAt(i++),a>=55296&&a<=56319&&i<r&&(a=s.charCodeAt(i),(a&64512)===
56320&&i++);return d}p.default=h;h.code='require("ajv/dist/runtime/ucs2length").default'});var j=f((x,u)=>{u.exports=l;u.exports.default=l;var y=m().default;function l(s,{instancePath:r="",parentData:d,parentDataProperty:i,rootData:a=s,dynamicAnchors:_={}}={}){let e=null,n=0,c=l.evaluated;if(c.
dynamicProps&&(c.props=void 0),c.dynamicItems&&(c.items=void 0),s&&typeof s=="object"&&!Array.isArray(s)){if(s.records_json===void 0){let t={instancePath:r,schemaPath:"#/required",keyword:"required",params:{
missingProperty:"records_json"}};e===null?e=[t]:e.push(t),n++}for(let t in s)if(t!=="records_json"){let o={instancePath:r,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:t}};
e===null?e=[o]:e.push(o),n++}if(s.records_json!==void 0){let t=s.records_json;if(typeof t=="string"){if(y(t)>16384){let o={instancePath:r+"/records_json",schemaPath:"#/properties/records_json/maxLengt\
h",keyword:"maxLength",params:{limit:16384}};e===null?e=[o]:e.push(o),n++}if(y(t)<1){let o={instancePath:r+"/records_json",schemaPath:"#/properties/records_json/minLength",keyword:"minLength",params:{
limit:1}};e===null?e=[o]:e.push(o),n++}}else{let o={instancePath:r+"/records_json",schemaPath:"#/properties/records_json/type",keyword:"type",params:{type:"string"}};e===null?e=[o]:e.push(o),n++}}}else{
let t={instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}};e===null?e=[t]:e.push(t),n++}return l.errors=e,n===0}l.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return j();})();

export const validateReviewAnnotationsPrompt: Validator<ReviewAnnotationsPrompt> = compiled;

validateReviewAnnotationsPrompt.schema = {
  "title": "Review annotations",
  "description": "Check a list of mzPAF records, and explain their faults.",
  "type": "object",
  "properties": {
    "records_json": {
      "description": "A JSON array of 1 to 100 mzPAF strings.",
      "type": "string",
      "minLength": 1,
      "maxLength": 16384
    }
  },
  "required": ["records_json"],
  "additionalProperties": false
};
