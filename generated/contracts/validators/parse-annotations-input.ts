// Generated from schemas/ by `npm run generate`. Do not edit.
// @ts-nocheck: Ajv's compiled code is plain JavaScript.
import type { Validator } from '../contract.js';
import type { ParseAnnotationsInput } from '../arguments.js';

"use strict";var compiled=(()=>{var P=(o,r)=>()=>{try{return r||o((r={exports:{}}).exports,r),r.exports}catch(d){throw r=0,d}};var k=P(y=>{"use strict";Object.defineProperty(y,"__esModule",{value:!0});function g(o){let r=o.length,d=0,u=0,l;for(;u<r;)d++,l=o.charCodeAt(u++),l>=55296&&l<=56319&&u<r&&(l=o.charCodeAt(u),(l&64512)===
56320&&u++);return d}y.default=g;g.code='require("ajv/dist/runtime/ucs2length").default'});var x=P((I,h)=>{h.exports=f;h.exports.default=f;var w={type:"object",properties:{request:{type:"object",properties:{records:{type:"array",items:{type:"string",maxLength:16384},minItems:1},format:{type:"\
string",enum:["records","table"],default:"records"}},required:["records"],additionalProperties:!1}},required:["request"],additionalProperties:!1},b=k().default;function f(o,{instancePath:r="",parentData:d,
parentDataProperty:u,rootData:l=o,dynamicAnchors:A={}}={}){let e=null,i=0,m=f.evaluated;if(m.dynamicProps&&(m.props=void 0),m.dynamicItems&&(m.items=void 0),o&&typeof o=="object"&&!Array.isArray(o)){if(o.
request===void 0){let t={instancePath:r,schemaPath:"#/required",keyword:"required",params:{missingProperty:"request"}};e===null?e=[t]:e.push(t),i++}for(let t in o)if(t!=="request"){let a={instancePath:r,
schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty:t}};e===null?e=[a]:e.push(a),i++}if(o.request!==void 0){let t=o.request;if(t&&typeof t=="object"&&!Array.isArray(
t)){if(t.format===void 0&&(t.format="records"),t.records===void 0){let s={instancePath:r+"/request",schemaPath:"#/properties/request/required",keyword:"required",params:{missingProperty:"records"}};e===
null?e=[s]:e.push(s),i++}for(let s in t)if(!(s==="records"||s==="format")){let n={instancePath:r+"/request",schemaPath:"#/properties/request/additionalProperties",keyword:"additionalProperties",params:{
additionalProperty:s}};e===null?e=[n]:e.push(n),i++}if(t.records!==void 0){let s=t.records;if(Array.isArray(s)){if(s.length<1){let p={instancePath:r+"/request/records",schemaPath:"#/properties/request\
/properties/records/minItems",keyword:"minItems",params:{limit:1}};e===null?e=[p]:e.push(p),i++}let n=s.length;for(let p=0;p<n;p++){let q=s[p];if(typeof q=="string"){if(b(q)>16384){let c={instancePath:r+
"/request/records/"+p,schemaPath:"#/properties/request/properties/records/items/maxLength",keyword:"maxLength",params:{limit:16384}};e===null?e=[c]:e.push(c),i++}}else{let c={instancePath:r+"/request/\
records/"+p,schemaPath:"#/properties/request/properties/records/items/type",keyword:"type",params:{type:"string"}};e===null?e=[c]:e.push(c),i++}}}else{let n={instancePath:r+"/request/records",schemaPath:"\
#/properties/request/properties/records/type",keyword:"type",params:{type:"array"}};e===null?e=[n]:e.push(n),i++}}let a=t.format;if(typeof a!="string"){let s={instancePath:r+"/request/format",schemaPath:"\
#/properties/request/properties/format/type",keyword:"type",params:{type:"string"}};e===null?e=[s]:e.push(s),i++}if(!(a==="records"||a==="table")){let s={instancePath:r+"/request/format",schemaPath:"#\
/properties/request/properties/format/enum",keyword:"enum",params:{allowedValues:w.properties.request.properties.format.enum}};e===null?e=[s]:e.push(s),i++}}else{let a={instancePath:r+"/request",schemaPath:"\
#/properties/request/type",keyword:"type",params:{type:"object"}};e===null?e=[a]:e.push(a),i++}}}else{let t={instancePath:r,schemaPath:"#/type",keyword:"type",params:{type:"object"}};e===null?e=[t]:e.
push(t),i++}return f.errors=e,i===0}f.evaluated={props:!0,dynamicProps:!1,dynamicItems:!1}});return x();})();

export const validateParseAnnotationsInput: Validator<ParseAnnotationsInput> = compiled;

validateParseAnnotationsInput.schema = {
  "type": "object",
  "properties": {
    "request": {
      "description": "The records to read.",
      "type": "object",
      "properties": {
        "records": {
          "description": "One text a peak, each with any number of comma-separated labels: y3^2/1.2ppm,b5-H2O.",
          "type": "array",
          "items": {"type": "string", "maxLength": 16384},
          "minItems": 1
        },
        "format": {
          "description": "records gives every field, for 100 items at most. table gives short rows, as many as fit 512 KiB.",
          "type": "string",
          "enum": ["records", "table"],
          "default": "records"
        }
      },
      "required": ["records"],
      "additionalProperties": false
    }
  },
  "required": ["request"],
  "additionalProperties": false
};
