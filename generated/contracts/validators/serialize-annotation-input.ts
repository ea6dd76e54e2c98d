// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { SerializeAnnotationInput } from '../arguments.js';

"use strict";var compiled=(()=>{var l=(o,s)=>()=>{try{return s||o((s={exports:{}}).exports,s),s.exports}catch(d){throw s=0,d}};var y=l((q,u)=>{u.exports=n;u.exports.default=n;function n(o,{instancePath:s="",parentData:d,parentDataProperty:f,rootData:c=o,dynamicAnchors:m={}}={}){let e=null,i=0,p=n.evaluated;if(p.dynamicProps&&
(p.props=void 0),p.dynamicItems&&(p.items=void 0),o&&typeof o=="object"&&!Array.isArray(o)){if(o.request===void 0){let r={instancePath:s,schemaPath:"#/required",keyword:"required",params:{missingProperty:"\
request"}};e===null?e=[r]:e.push(r),i++}for(let r in o)if(r!=="request"){let t={instancePath:s,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:r}};e===null?
e=[t]:e.push(t),i++}if(o.request!==void 0){let r=o.request;if(r&&typeof r=="object"&&!Array.isArray(r)){if(r.annotation===void 0){let t={instancePath:s+"/request",schemaPath:"#/properties/request/requ\
ired",keyword:"required",params:{missingProperty:"annotation"}};e===null?e=[t]:e.push(t),i++}for(let t in r)if(t!=="annotation"){let a={instancePath:s+"/request",schemaPath:"#/properties/request/addit\
ionalProperties",keyword:"additionalProperties",params:{additionalProperty:t}};e===null?e=[a]:e.push(a),i++}if(r.annotation!==void 0){let t=r.annotation;if(!(t&&typeof t=="object"&&!Array.isArray(t))){
let a={instancePath:s+"/request/annotation",schemaPath:"#/properties/request/properties/annotation/type",keyword:"type",params:{type:"object"}};e===null?e=[a]:e.push(a),i++}}}else{let t={instancePath:s+
"/request",schemaPath:"#/properties/request/type",keyword:"type",params:{type:"object"}};e===null?e=[t]:e.push(t),i++}}}else{let r={instancePath:s,schemaPath:"#/type",keyword:"type",params:{type:"obje\
ct"}};e===null?e=[r]:e.push(r),i++}return n.errors=e,i===0}n.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return y();})();

export const validateSerializeAnnotationInput: Validator<SerializeAnnotationInput> = compiled;

validateSerializeAnnotationInput.schema = {
  "type": "object",
  "properties": {
    "request": {
      "description": "The dictionary to write.",
      "type": "object",
      "properties": {
        "annotation": {
          "description": "A whole schema_version 1 dictionary: every key is required.",
          "type": "object"
        }
      },
      "required": ["annotation"],
      "additionalProperties": false
    }
  },
  "required": ["request"],
  "additionalProperties": false
};
