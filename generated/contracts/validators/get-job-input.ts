// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { GetJobInput } from '../arguments.js';

"use strict";var compiled=(()=>{var f=(r,t)=>()=>{try{return t||r((t={exports:{}}).exports,t),t.exports}catch(a){throw t=0,a}};var y=f((g,u)=>{u.exports=p;u.exports.default=p;var d={type:"object",properties:{run_id:{type:"string"},wait_seconds:{type:"number",minimum:0},log:{type:"string",enum:["stdout","stderr"]},log_offset_bytes:{
type:"integer",default:0}},required:["run_id"],additionalProperties:!1};function p(r,{instancePath:t="",parentData:a,parentDataProperty:m,rootData:c=r,dynamicAnchors:_={}}={}){let e=null,o=0,l=p.evaluated;
if(l.dynamicProps&&(l.props=void 0),l.dynamicItems&&(l.items=void 0),r&&typeof r=="object"&&!Array.isArray(r)){if(r.log_offset_bytes===void 0&&(r.log_offset_bytes=0),r.run_id===void 0){let s={instancePath:t,
schemaPath:"#/required",keyword:"required",params:{missingProperty:"run_id"}};e===null?e=[s]:e.push(s),o++}for(let s in r)if(!(s==="run_id"||s==="wait_seconds"||s==="log"||s==="log_offset_bytes")){let i={
instancePath:t,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:s}};e===null?e=[i]:e.push(i),o++}if(r.run_id!==void 0&&typeof r.run_id!="string"){let s={instancePath:t+
"/run_id",schemaPath:"#/properties/run_id/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),o++}if(r.wait_seconds!==void 0){let s=r.wait_seconds;if(typeof s=="number"&&isFinite(s)){
if(s<0||isNaN(s)){let i={instancePath:t+"/wait_seconds",schemaPath:"#/properties/wait_seconds/minimum",keyword:"minimum",params:{comparison:">=",limit:0}};e===null?e=[i]:e.push(i),o++}}else{let i={instancePath:t+
"/wait_seconds",schemaPath:"#/properties/wait_seconds/type",keyword:"type",params:{type:"number"}};e===null?e=[i]:e.push(i),o++}}if(r.log!==void 0){let s=r.log;if(typeof s!="string"){let i={instancePath:t+
"/log",schemaPath:"#/properties/log/type",keyword:"type",params:{type:"string"}};e===null?e=[i]:e.push(i),o++}if(!(s==="stdout"||s==="stderr")){let i={instancePath:t+"/log",schemaPath:"#/properties/lo\
g/enum",keyword:"enum",params:{allowedValues:d.properties.log.enum}};e===null?e=[i]:e.push(i),o++}}let n=r.log_offset_bytes;if(!(typeof n=="number"&&!(n%1)&&!isNaN(n)&&isFinite(n))){let s={instancePath:t+
"/log_offset_bytes",schemaPath:"#/properties/log_offset_bytes/type",keyword:"type",params:{type:"integer"}};e===null?e=[s]:e.push(s),o++}}else{let n={instancePath:t,schemaPath:"#/type",keyword:"type",
params:{type:"object"}};e===null?e=[n]:e.push(n),o++}return p.errors=e,o===0}p.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return y();})();

export const validateGetJobInput: Validator<GetJobInput> = compiled;

validateGetJobInput.schema = {
  "type": "object",
  "properties": {
    "run_id": {"type": "string", "description": "The run_id that a tool or list_jobs gave."},
    "wait_seconds": {
      "type": "number",
      "minimum": 0,
      "description": "Wait this long for the job to end; 0 only looks. Default: the server's wait, or 0 with log."
    },
    "log": {
      "type": "string",
      "enum": ["stdout", "stderr"],
      "description": "Return about 6 kB of this log in data.log, in place of the tails. Progress is on stdout, warnings on stderr."
    },
    "log_offset_bytes": {
      "type": "integer",
      "default": 0,
      "description": "Where the page starts: the last page's next_offset_bytes, or negative to count from the end."
    }
  },
  "required": ["run_id"],
  "additionalProperties": false
};
