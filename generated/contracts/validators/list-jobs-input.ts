// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { ListJobsInput } from '../arguments.js';

"use strict";var compiled=(()=>{var y=(t,s)=>()=>{try{return s||t((s={exports:{}}).exports,s),s.exports}catch(m){throw s=0,m}};var c=y((v,n)=>{n.exports=l;n.exports.default=l;function l(t,{instancePath:s="",parentData:m,parentDataProperty:f,rootData:u=t,dynamicAnchors:d={}}={}){let e=null,o=0,a=l.evaluated;if(a.dynamicProps&&
(a.props=void 0),a.dynamicItems&&(a.items=void 0),t&&typeof t=="object"&&!Array.isArray(t)){t.limit===void 0&&(t.limit=20),t.active_only===void 0&&(t.active_only=!1);for(let i in t)if(!(i==="limit"||i===
"active_only")){let p={instancePath:s,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:i}};e===null?e=[p]:e.push(p),o++}let r=t.limit;if(!(typeof r=="numbe\
r"&&!(r%1)&&!isNaN(r)&&isFinite(r))){let i={instancePath:s+"/limit",schemaPath:"#/properties/limit/type",keyword:"type",params:{type:"integer"}};e===null?e=[i]:e.push(i),o++}if(typeof r=="number"&&isFinite(
r)){if(r>200||isNaN(r)){let i={instancePath:s+"/limit",schemaPath:"#/properties/limit/maximum",keyword:"maximum",params:{comparison:"<=",limit:200}};e===null?e=[i]:e.push(i),o++}if(r<1||isNaN(r)){let i={
instancePath:s+"/limit",schemaPath:"#/properties/limit/minimum",keyword:"minimum",params:{comparison:">=",limit:1}};e===null?e=[i]:e.push(i),o++}}if(typeof t.active_only!="boolean"){let i={instancePath:s+
"/active_only",schemaPath:"#/properties/active_only/type",keyword:"type",params:{type:"boolean"}};e===null?e=[i]:e.push(i),o++}}else{let r={instancePath:s,schemaPath:"#/type",keyword:"type",params:{type:"\
object"}};e===null?e=[r]:e.push(r),o++}return l.errors=e,o===0}l.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return c();})();

export const validateListJobsInput: Validator<ListJobsInput> = compiled;

validateListJobsInput.schema = {
  "type": "object",
  "properties": {
    "limit": {
      "type": "integer",
      "minimum": 1,
      "maximum": 200,
      "default": 20,
      "description": "How many jobs."
    },
    "active_only": {
      "type": "boolean",
      "default": false,
      "description": "Only those queued or running."
    }
  },
  "additionalProperties": false
};
