// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { ExitRecord } from '../types.js';

"use strict";var compiled=(()=>{var u=(t,s)=>()=>{try{return s||t((s={exports:{}}).exports,s),s.exports}catch(l){throw s=0,l}};var y=u((P,a)=>{a.exports=o;a.exports.default=o;var p={type:"object",properties:{state:{type:"string",enum:["exited","timed_out","cancelled","interrupted","out_of_memory","node_failed","not_started"]},
exitCode:{type:["integer","null"]},reason:{type:["string","null"]},endedAt:{type:["string","null"]}},required:["state","exitCode","reason","endedAt"],additionalProperties:!1};function o(t,{instancePath:s="",
parentData:l,parentDataProperty:f,rootData:m=t,dynamicAnchors:c={}}={}){let r=null,n=0,d=o.evaluated;if(d.dynamicProps&&(d.props=void 0),d.dynamicItems&&(d.items=void 0),t&&typeof t=="object"&&!Array.
isArray(t)){if(t.state===void 0){let e={instancePath:s,schemaPath:"#/required",keyword:"required",params:{missingProperty:"state"}};r===null?r=[e]:r.push(e),n++}if(t.exitCode===void 0){let e={instancePath:s,
schemaPath:"#/required",keyword:"required",params:{missingProperty:"exitCode"}};r===null?r=[e]:r.push(e),n++}if(t.reason===void 0){let e={instancePath:s,schemaPath:"#/required",keyword:"required",params:{
missingProperty:"reason"}};r===null?r=[e]:r.push(e),n++}if(t.endedAt===void 0){let e={instancePath:s,schemaPath:"#/required",keyword:"required",params:{missingProperty:"endedAt"}};r===null?r=[e]:r.push(
e),n++}for(let e in t)if(!(e==="state"||e==="exitCode"||e==="reason"||e==="endedAt")){let i={instancePath:s,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:e}};
r===null?r=[i]:r.push(i),n++}if(t.state!==void 0){let e=t.state;if(typeof e!="string"){let i={instancePath:s+"/state",schemaPath:"#/properties/state/type",keyword:"type",params:{type:"string"}};r===null?
r=[i]:r.push(i),n++}if(!(e==="exited"||e==="timed_out"||e==="cancelled"||e==="interrupted"||e==="out_of_memory"||e==="node_failed"||e==="not_started")){let i={instancePath:s+"/state",schemaPath:"#/pro\
perties/state/enum",keyword:"enum",params:{allowedValues:p.properties.state.enum}};r===null?r=[i]:r.push(i),n++}}if(t.exitCode!==void 0){let e=t.exitCode;if(!(typeof e=="number"&&!(e%1)&&!isNaN(e)&&isFinite(
e))&&e!==null){let i={instancePath:s+"/exitCode",schemaPath:"#/properties/exitCode/type",keyword:"type",params:{type:p.properties.exitCode.type}};r===null?r=[i]:r.push(i),n++}}if(t.reason!==void 0){let e=t.
reason;if(typeof e!="string"&&e!==null){let i={instancePath:s+"/reason",schemaPath:"#/properties/reason/type",keyword:"type",params:{type:p.properties.reason.type}};r===null?r=[i]:r.push(i),n++}}if(t.
endedAt!==void 0){let e=t.endedAt;if(typeof e!="string"&&e!==null){let i={instancePath:s+"/endedAt",schemaPath:"#/properties/endedAt/type",keyword:"type",params:{type:p.properties.endedAt.type}};r===null?
r=[i]:r.push(i),n++}}}else{let e={instancePath:s,schemaPath:"#/type",keyword:"type",params:{type:"object"}};r===null?r=[e]:r.push(e),n++}return o.errors=r,n===0}o.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return y();})();

export const validateExitRecord: Validator<ExitRecord> = compiled;

validateExitRecord.schema = {
  "type": "object",
  "description": "exit.json: how a job ended.",
  "x-validator": true,
  "properties": {
    "state": {
      "type": "string",
      "enum": [
        "exited",
        "timed_out",
        "cancelled",
        "interrupted",
        "out_of_memory",
        "node_failed",
        "not_started"
      ],
      "description": "How it ended."
    },
    "exitCode": {
      "type": ["integer", "null"],
      "description": "The program's exit code; minus the signal that killed it; 124 after a timeout; 127 if it could not start."
    },
    "reason": {
      "type": ["string", "null"],
      "description": "The cause in words, unless the program just exited."
    },
    "endedAt": {"type": ["string", "null"], "description": "ISO 8601 time, where known."}
  },
  "required": ["state", "exitCode", "reason", "endedAt"],
  "additionalProperties": false
};
