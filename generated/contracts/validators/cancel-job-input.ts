// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { CancelJobInput } from '../arguments.js';

"use strict";var compiled=(()=>{var u=(i,s)=>()=>{try{return s||i((s={exports:{}}).exports,s),s.exports}catch(d){throw s=0,d}};var l=u((h,p)=>{p.exports=n;p.exports.default=n;function n(i,{instancePath:s="",parentData:d,parentDataProperty:y,rootData:f=i,dynamicAnchors:c={}}={}){let e=null,t=0,o=n.evaluated;if(o.dynamicProps&&
(o.props=void 0),o.dynamicItems&&(o.items=void 0),i&&typeof i=="object"&&!Array.isArray(i)){if(i.run_id===void 0){let r={instancePath:s,schemaPath:"#/required",keyword:"required",params:{missingProperty:"\
run_id"}};e===null?e=[r]:e.push(r),t++}for(let r in i)if(r!=="run_id"){let a={instancePath:s,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:r}};e===null?
e=[a]:e.push(a),t++}if(i.run_id!==void 0&&typeof i.run_id!="string"){let r={instancePath:s+"/run_id",schemaPath:"#/properties/run_id/type",keyword:"type",params:{type:"string"}};e===null?e=[r]:e.push(
r),t++}}else{let r={instancePath:s,schemaPath:"#/type",keyword:"type",params:{type:"object"}};e===null?e=[r]:e.push(r),t++}return n.errors=e,t===0}n.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return l();})();

export const validateCancelJobInput: Validator<CancelJobInput> = compiled;

validateCancelJobInput.schema = {
  "type": "object",
  "properties": {
    "run_id": {"type": "string", "description": "The run_id that a tool or list_jobs gave."}
  },
  "required": ["run_id"],
  "additionalProperties": false
};
